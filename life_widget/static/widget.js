function Os(s){return Object.entries(s.layers).filter(([e])=>e.startsWith("cells")).map(([,e])=>{let o=0;for(let n of e?.values??[])o+=e?.shift?n/15:n&&1/n;return o/(e?.values.length||1)})}var ut=class{#e=[];#t=-1/0;delay(t,e){let o=Os(t);if(o.some((n,i)=>Math.abs(n-this.#e[i])>.1)){if(e<this.#t+350)return this.#t+350-e;this.#t=e}return this.#e=o,0}};var ft=class{sent=[];#e=null;isHolding=!1;#t=0;#n;constructor(t){this.#n=t}get pending(){return this.#e?[...this.sent,this.#e]:this.sent}send(t,e={},o=void 0){(!this.isHolding||!["tick","sync"].includes(t.type))&&this.flush();let n={...t,n:++this.#t};return this.sent.push({message:n,expected:e,sentAt:performance.now()}),this.#n(n,o),n.n}stream(t,e){let o=this.#e;if(o?.message.type!==t.type||o.message.stroke!==t.stroke)this.flush();else if(t.cells){let n=[...o.message.cells,...t.cells];[t,e]=[{...t,cells:n},{ink:[{cells:n,state:t.state}]}]}this.#e={message:t,expected:e,sentAt:1/0},this.#o()}flush(){let t=this.#e;this.#e=null,t&&this.send(t.message,t.expected)}acknowledge(t){this.sent=this.sent.filter(({message:e})=>e.n>t),this.#o()}#o(){this.isHolding||this.sent.some(({message:t})=>t.type===this.#e?.message.type)||this.flush()}};var Es=16.666666666666668,mt=class{#e;#t=0;#n=-1/0;#o;#s;constructor(t,e){this.#o=t,this.#s=e}review(){clearTimeout(this.#e);let{speed:t,inFlight:e}=this.#o(),o=performance.now();if(!t){this.#t=0;return}let n=Math.max(1e3/t,Es);this.#t=Math.min(this.#t,this.#n+n);let i=e<3?this.#t:this.#n+1e3;this.#e=setTimeout(()=>{this.#n=performance.now(),this.#t=(this.#n-this.#t>n?this.#n:this.#t)+n,this.#s(),this.review()},Math.min(Math.max(i-o,0),2**30))}stop(){clearTimeout(this.#e)}};var te=s=>s.map(BigInt);function Ls(s,t,e){if(e===64)return new Float64Array(s.slice().buffer);let o=new Uint8Array(t),n=(1<<e)-1;for(let i=0;i<s.length;i++)for(let r=s[i],l=i*8/e;r;r>>=e)o[l++]=r&n;return o}function Et(s){let t=ArrayBuffer.isView(s)?new Uint8Array(s.buffer,s.byteOffset,s.byteLength):new Uint8Array(s),e=4+new DataView(t.buffer,t.byteOffset).getUint32(0,!0),o=JSON.parse(new TextDecoder().decode(t.subarray(4,e)));if(o.version!==1)throw new Error(`Unknown frame version ${o.version}`);let n={};for(let{name:l,top:a,left:c,rows:h,cols:d,bits:u,shift:g}of o.layers){let f=e+Math.ceil(h*d*u/8),p=Ls(t.subarray(e,f),h*d,u);n[l]={top:BigInt(a),left:BigInt(c),rows:h,cols:d,shift:g,values:p},e=f}for(let l of["generation","population","start","end","goal"])o[l]=o[l]===null?null:BigInt(o[l]);let{camera:i,selection:r}=o;return i?.box?i.box=te(i.box):i&&Object.assign(i,{row:BigInt(i.row),col:BigInt(i.col)}),{...o,selection:r?te(r):null,layers:n}}function ee(s){return JSON.parse(JSON.stringify(s,(e,o)=>typeof o=="bigint"?String(o):o))}function Z(s,{row:t,col:e}){if(!s||s.shift)return;let[o,n]=[Number(t-s.top),Number(e-s.left)];return o>=0&&n>=0&&o<s.rows&&n<s.cols?s.values[o*s.cols+n]:void 0}function P(s,{top:t,left:e,rows:o,cols:n}){let i=new Uint8Array(o*n),[r,l]=[Number(s.top-t),Number(s.left-e)],[a,c]=[Math.max(l,0),Math.min(l+s.cols,n)];for(let h=Math.max(r,0);h<Math.min(r+s.rows,o)&&a<c;h++){let d=(h-r)*s.cols-l;i.set(s.values.subarray(d+a,d+c),h*n+a)}return i}var et=(s,t)=>(s%t+t)%t;function se(s,t,e,o){return s.twists[o]?e%2?(o?s.height:s.width)-1-t-s.shifts[o]:t:t+e*s.shifts[o]}function Lt(s,t,e){let{height:o,width:n,kind:i}=s,[r,l]=[Math.floor(t/o),Math.floor(e/n)];if(!r&&!l)return[t,e];if(i==="P")return null;if(i==="S"){let h=et(r%2?-1-t:t,o),d=et(l%2?-1-e:e,n);return(r+l)%2?[d,h]:[h,d]}let a=se(s,e,r,0),c=se(s,et(t,o),Math.floor(a/n),1);return[et(c,o),et(a,n)]}var $=({row:s,col:t},e,o)=>({row:s+BigInt(e),col:t+BigInt(o)});function gt(s,t){if(!s.kind)return t;let e=Lt(s,Number(t.row),Number(t.col));return e&&{row:BigInt(e[0]),col:BigInt(e[1])}}var _=s=>[0n,0n,BigInt(s.height),BigInt(s.width)],X=([s,t,e,o],{row:n,col:i})=>n>=s&&n<e&&i>=t&&i<o,Pt=(s,t)=>!s.kind||X(_(s),t),st=(s,t,e)=>s>e?e>t?e:t:s<t?t:s;function W(s,t){if(!s.kind)return t;let[,,e,o]=_(s);return{row:st(t.row,0n,e-1n),col:st(t.col,0n,o-1n)}}function $t(s,t){let[e,o]=s.row<t.row?[s.row,t.row]:[t.row,s.row],[n,i]=s.col<t.col?[s.col,t.col]:[t.col,s.col];return[e,n,o+1n,i+1n]}function oe(s,t){let[e,o]=[Number(t.row-s.row),Number(t.col-s.col)],n=Math.max(Math.abs(e),Math.abs(o));return Array.from({length:n},(i,r)=>$(s,Math.round(e*(r+1)/n),Math.round(o*(r+1)/n)))}var H={none:{transposed:!1,flipRows:!1,flipCols:!1},right:{transposed:!0,flipRows:!1,flipCols:!0},left:{transposed:!0,flipRows:!0,flipCols:!1},mirror:{transposed:!1,flipRows:!1,flipCols:!0},upend:{transposed:!1,flipRows:!0,flipCols:!1}};function ne({transposed:s,flipRows:t}){let e=s||t;return{transposed:!s,flipRows:e,flipCols:e}}function ie(s,t){let[e,o]=t.transposed?[s.flipCols,s.flipRows]:[s.flipRows,s.flipCols];return{transposed:s.transposed!==t.transposed,flipRows:e!==t.flipRows,flipCols:o!==t.flipCols}}function re(s,t,e,o){let[n,i]=o.transposed?[e,t]:[t,e],r=[];for(let l=0;l<s.length;l+=2){let[a,c]=o.transposed?[s[l+1],s[l]]:[s[l],s[l+1]];r.push(o.flipRows?n-1-a:a,o.flipCols?i-1-c:c)}return r}var yt=1024;function ot(s,t,e){let[o,n]=[s.top-BigInt(e),s.left-BigInt(e)],i={top:o,left:n,rows:s.rows+2*e,cols:s.cols+2*e},r=P(s,i);for(let l=0;t.kind&&l<i.rows;l++){let a=l>=e&&l<i.rows-e;for(let c=0;c<i.cols;c+=a&&c===e-1?s.cols+1:1){let h=Lt(t,l-e,c-e);h&&(r[l*i.cols+c]=s.values[h[0]*s.cols+h[1]])}}return{...i,shift:0,values:r}}function ae(s,t,e){let[o,n,i]=[s.rows-2,s.cols-2,s.values],r=new e(o*n);for(let l=0;l<o;l++)for(let a=0,c=l*s.cols,h=0;a<s.cols;a++,c++)h=h<<1&438,i[c]===1&&(h|=64),i[c+s.cols]===1&&(h|=8),i[c+2*s.cols]===1&&(h|=1),a>=2&&(r[l*n+a-2]=t[h]);return{top:s.top+1n,left:s.left+1n,rows:o,cols:n,shift:0,values:r}}function zt(s,t){let[e,o]=[(t.length-3)/2,(t[0].length-3)/2],n=new Float64Array(512).map((i,r)=>{let l=0;for(let a=0;a<9;a++){let c=t[Math.floor(a/3)+e]?.[a%3+o]??0;l+=r>>8-a&1?c:0}return l});return ae(s,n,Float64Array)}var le=new WeakMap;function wt(s,t){let e=le.get(t)??Uint8Array.from(t.table??"",Number);le.set(t,e);let o=ae(s,e,Uint8Array);if(t.states>2){let n=P(s,o);for(let i=0;i<n.length;i++)(n[i]>1||n[i]&&!o.values[i])&&(o.values[i]=(n[i]+1)%t.states)}return o}function nt(s){let[t,e,o,n]=[s.rows,-1,s.cols,-1];for(let a=0,c=0;a<s.rows;a++)for(let h=0;h<s.cols;h++,c++)s.values[c]&&(a<t&&(t=a),h<o&&(o=h),h>n&&(n=h),e=a);let[i,r]=e<0?[0,0]:[e-t+1,n-o+1],l={top:s.top+BigInt(t),left:s.left+BigInt(o),rows:i,cols:r};return{...l,shift:0,values:P(s,l)}}function ce(s,t,e){return t.kind?wt(ot(s,t,1),e):nt(wt(ot(s,t,2),e))}function he(s,t,e,o){let{top:n,left:i,rows:r,cols:l}=s;!t.kind&&!r&&([n,i]=e);for(let c=0;!t.kind&&c<e.length;c+=2){let[h,d]=[Number(e[c]-n),Number(e[c+1]-i)];if([r,l]=[Math.max(r,h+1)-Math.min(h,0),Math.max(l,d+1)-Math.min(d,0)],[n,i]=[h<0?e[c]:n,d<0?e[c+1]:i],Math.max(r,l)>Math.max(yt,s.rows,s.cols))return null}let a=P(s,{top:n,left:i,rows:r,cols:l});for(let c=0;c<e.length;c+=2){let[h,d]=[Number(e[c]-n),Number(e[c+1]-i)];h>=0&&d>=0&&h<r&&d<l&&(a[h*l+d]=o)}return{top:n,left:i,rows:r,cols:l,shift:0,values:a}}function $s(s,t){if(t===2)return s?"o":"b";if(!s)return".";let e=Math.floor((s-1)/24);return(e?String.fromCharCode(111+e):"")+String.fromCharCode(65+(s-1)%24)}function zs({kind:s,width:t,height:e,boundary:o}){return s?`:${/\d/.test(o)?o:`${s}${t}${s==="K"?"*":""},${e}`}`:""}function de(s,t,e,o){let{top:n,left:i,rows:r,cols:l,values:a}=nt(s),c=[],h=f=>{let p=c.at(-1);p?.[1]===f?p[0]++:c.push([1,f])};for(let f=0;f<r;f++){let p=a.subarray(f*l,(f+1)*l);f&&h("$");for(let y of p.subarray(0,p.findLastIndex(Boolean)+1))h($s(y,e.states))}let d=`${c.map(([f,p])=>(f>1?f:"")+p).join("")}!`,[u,g]=[i-BigInt(t.width>>1),n-BigInt(t.height>>1)];return[`#CXRLE Pos=${u},${g} Gen=${o}`,...t.kind?[]:["#C boundary = infinite"],`x = ${l}, y = ${r}, rule = ${e.table?e.text:"B3/S23"}${zs(t)}`,...d.match(/.{0,69}[^0-9p-y]/g)??[],""].join(`
`)}var xt=class{before;end=0;#e=1;#t=0;#n;constructor(t,e,o){this.start=e,this.#n=o,this.now={cells:t,age:0,isEdit:!0},this.moments=[this.now]}edit(t){let{age:e}=this.now;[this.now,this.end,this.before]=[{cells:t,age:e,isEdit:!0},e,void 0],this.moments=[...this.moments.filter(o=>o.age<e),this.now]}approach(t){let e=this.moments.findLastIndex(i=>i.age<=t),[o,n]=[this.moments[e],this.now];if(n.age>t||o.age>n.age){this.now=o;let i=this.moments[e-1];this.before=i?.age===o.age-1?i.cells:void 0;return}[this.now,this.before]=[{cells:this.#n(n.cells),age:n.age+1},n.cells],this.end=Math.max(this.end,this.now.age),!(this.now.age-o.age<this.#e)&&(this.moments.splice(e+1,0,this.now),this.#t+=this.now.cells.values.length+4e3,this.#t>67108864&&(this.moments=this.moments.filter((i,r)=>i.isEdit||r%2===0),[this.#t,this.#e]=[this.#t/2,this.#e*2]))}};var _s=["edit","patterns","settings"],Ds=["status","zoom","fullscreen","view"],[js,Hs,Us,Fs]=[12,500,2**18,200],pe={text:`Without Python a pattern can be ${yt} cells across, and this one has got there.`},ue=new WeakMap;function fe(s){let t=ue.get(s);if(t===void 0){t=0;for(let e=0;e<s.values.length;e++)s.values[e]&&t++;ue.set(s,t)}return t}var vt=class{#e=1;#t=performance.now();#n=!1;#o;#s;constructor(t,e){this.hasCells=!!e.whole,this.canRun=this.hasCells&&!!t.rule.table;let o=i=>this.canRun?!_s.includes(i):Ds.includes(i);this.setup={...t,controls:t.controls.filter(o),editable:t.editable&&this.canRun,overlay:t.overlay==="objects"&&this.canRun?null:t.overlay};let n=e.playing&&this.canRun;this.#o={...e,playing:n,goal:null,notice:null,selection:null,activity:""},this.#s=this.#i(e.layers.cells,e.generation),this.#s.before=e.layers.before}#i(t,e){let{grid:o,rule:n}=this.setup;return new xt(t,e,i=>ce(i,o,n))}obey(t){let[e,o,{grid:n,rule:i}]=[this.#o,this.#s,this.setup];return this.#n=t.type==="tick"&&e.playing,t.type==="export"&&this.hasCells?de(o.now.cells,n,i,o.start+BigInt(o.now.age)):(t.type==="camera"?Object.assign(e,{camera:t.camera,follow:!1}):t.type==="dismiss"?e.notice=null:t.type==="follow"?e.follow=t.follow:t.type==="fit"?this.#a():this.canRun&&this.#r(t),null)}#r(t){let[e,o]=[this.#o,this.#s],n=e.goal??o.start+BigInt(o.now.age);({tick:()=>this.#h(),play:()=>{[e.playing,e.goal,this.#e,this.#t]=[!0,null,1,performance.now()]},pause:()=>Object.assign(e,{playing:!1,goal:null}),step:()=>this.#l(n+BigInt(t.by)),seek:()=>this.#l(t.generation),reset:()=>this.#l(o.start),speed:()=>Object.assign(e,{speed:t.speed}),overlay:()=>Object.assign(this,{setup:{...this.setup,overlay:t.overlay}}),clear:()=>this.#c(0),random:()=>this.#c(this.setup.density??.3),draw:()=>{let r=he(o.now.cells,this.setup.grid,t.cells,t.state);r?o.edit(r):e.notice=pe}})[t.type]?.()}#c(t){let{kind:e,height:o,width:n}=this.setup.grid,[i,r]=e?[o,n]:[50,80],l=new Uint8Array(i*r).map(()=>+(Math.random()<t));this.#s=this.#i({top:0n,left:0n,rows:i,cols:r,shift:0,values:l},0n),Object.assign(this.#o,{goal:null,playing:this.#o.playing&&t>0}),!e&&t&&this.#a()}#l(t){let e=t<this.#s.start?this.#s.start:t;Object.assign(this.#o,{playing:!1,goal:e,notice:null}),this.#h()}#h(){let[t,e,o]=[this.#o,this.#s,performance.now()],n=t.goal===null?e.now.age:Number(t.goal-e.start);if(t.playing){let[i,r]=[t.speed??1e9,o-this.#t],l=r>1e3/i+Hs?1:this.#e+r*i/1e3,a=Math.max(Math.round(l),0);[n,this.#e,this.#t]=[n+a,l-a,o]}for(;e.now.age!==n&&performance.now()-o<js;){let{rows:i,cols:r}=e.now.cells;if(!this.setup.grid.kind&&Math.max(i,r)>yt&&e.now.age===e.end&&n>e.end){Object.assign(t,{playing:!1,goal:null,notice:pe});break}e.approach(n)}e.now.age===n&&(t.goal=null),t.follow&&this.#a(t.camera&&"box"in t.camera?t.camera.box:void 0)}#a(t){let{top:e,left:o,rows:n,cols:i}=nt(this.#s.now.cells);if(this.setup.grid.kind||!this.hasCells){this.setup.grid.kind&&(this.#o.camera=null);return}let[r,l]=[e+BigInt(n),o+BigInt(i)];if(t&&t[0]<e&&t[1]<o&&t[2]>r&&t[3]>l||!n)return;let c=(u,g)=>BigInt(Math.ceil(Math.max(u/5+6,(g-u)/2))),[h,d]=[c(n,50),c(i,80)];this.#o.camera={box:[e-h,o-d,r+h,l+d]}}frame(){if(!this.canRun)return{...this.#o,ticked:!1};let[t,{grid:e,rule:o,overlay:n}]=[this.#s,this.setup],i=e.kind?t.now.cells:ot(t.now.cells,e,1),r={cells:i,before:t.before&&{...i,values:P(t.before,i)}};if(n&&i.values.length<=Us){let d=ot(i,e,e.kind?1:4);r.around=d,r.next=wt(d,o),r.counts=zt(d,o.neighborhood),n==="convolution"&&(r.totals=zt(d,o.kernel))}let l=Math.ceil(t.moments.length/Fs),a=t.moments.filter((d,u)=>u%l===0),c=a.map(d=>fe(d.cells)),h=Math.max(...c,1);return{...this.#o,ticked:this.#n,generation:t.start+BigInt(t.now.age),population:BigInt(fe(t.now.cells)),start:t.start,end:t.start+BigInt(t.end),graph:[a.map(({age:d})=>1e3*d/(t.end||1)),c.map(d=>100*d/h)],ending:null,labels:null,layers:r}}};var Gs=1e3,Ks=150,Q=class extends EventTarget{viewers=new Set;standalone=null;hadKernel=!1;#e=Math.random().toString(36).slice(2,10);#t=new ft((t,e)=>this.#w(t,e));#n=new mt(()=>this.#v(),()=>this.#t.send({type:"tick"}));#o=new ut;#s=new Map;#i;#r;#c;#l=0;#h=!0;#a="";#d;#g;constructor(t,e=!1){super(),this.#d=t,this.setup=t.get("_setup"),this.frame=Et(t.get("_frame")),t.on("change:_frame",()=>this.#u()),t.on("change:_setup",()=>this.#u()),t.on("msg:custom",({client:o,n,reply:i})=>{o===this.#e&&this.#y(n,i)}),this.#g=setInterval(()=>this.#x(),1e3/4),e?this.#m():this.#k()}close(){clearInterval(this.#g),this.viewers.clear(),this.#n.stop()}expect(t){return(this.#t.pending.findLast(({expected:o})=>t in o)?.expected??this.frame)[t]}get ink(){return this.#t.pending.flatMap(({expected:t})=>t.ink??[])}isSending(t){return this.#t.sent.some(({message:e})=>e.type===t)}get isWaiting(){let t=this.#t.sent.find(({message:e})=>!["view","sync"].includes(e.type));return!!t&&performance.now()-t.sentAt>Gs}send(t,e={}){this.#t.send(t,e),this.#f()}stream(t,e){this.#t.stream(t,e),this.#f()}hold(){this.#t.isHolding=!0}flush(){this.#t.isHolding=!1,this.#t.flush()}request(t,e){let o=this.#t.send({...t,wantsReply:!0},{},e);return new Promise(n=>this.#s.set(o,n))}reviewViewers(){let[t]=[...this.viewers].sort((e,o)=>o.width-e.width);if(t?.width){let{width:e,height:o,dark:n}=t,i={type:"view",width:e,height:o,dark:n,ratio:devicePixelRatio};this.#a!==JSON.stringify(i)&&this.#t.stream(i,{}),this.#a=JSON.stringify(i)}this.#n.review()}#v(){let t=!document.hidden&&[...this.viewers].some(n=>n.isVisible),e=this.expect("playing")&&t?this.expect("speed")??1/0:0,o=this.#t.sent.filter(({message:n})=>n.type==="tick").length;return{speed:this.frame.goal!==null&&this.viewers.size?1/0:e,inFlight:o}}#w(t,e){let{standalone:o}=this;if(o){queueMicrotask(()=>{this.#y(t.n,o.obey(t)),this.#p(o.setup,o.frame(),t.n)});return}try{this.#d.send(ee({...t,client:this.#e}),void 0,e)}catch{this.hadKernel=!0,this.#m()}}#y(t,e){this.#s.get(t)?.(e),this.#s.delete(t)}#u(){let t=Et(this.#d.get("_frame"));[this.standalone,this.hadKernel,this.#l]=[null,!0,performance.now()],clearTimeout(this.#r),t.more&&(this.#r=setTimeout(()=>this.#b(),Ks)),this.#p(this.#d.get("_setup"),t,t.acks[this.#e]??0)}#b(){this.#t.sent.length||this.#t.send({type:"sync"})}#p(t,e,o){if(this.#t.acknowledge(o),clearTimeout(this.#c),!(this.isSending("pause")&&e.ticked)){let n=t.rule.mayFlash?this.#o.delay(e,performance.now()):0;if(n){this.#c=setTimeout(()=>this.#p(t,e,0),n+1);let{playing:i,speed:r,camera:l,goal:a}=e;this.frame={...this.frame,playing:i,speed:r,camera:l,goal:a}}else[this.setup,this.frame]=[t,e]}this.#f()}#f(){this.#n.review(),this.dispatchEvent(new Event("change"))}async#k(){try{this.#i=await this.#d.widget_manager.get_model(this.setup.modelId)}catch{return}this.#x()}#x(){let[t,e]=[this.#h,this.#i?.comm_live!==!1];if(this.#h=e,this.standalone)e&&!t&&this.#u();else if(!e)this.#m();else if(this.#t.sent.length){let o=this.#t.sent[this.#t.sent.length-1];performance.now()-Math.max(o.sentAt,this.#l)>1e3*Math.min(this.#t.sent.length,10)&&this.viewers.size&&this.#t.send({type:"sync"}),this.dispatchEvent(new Event("change"))}}#m(){let t=matchMedia("(prefers-reduced-motion: reduce)").matches,e=this.frame.playing&&!this.hadKernel&&!t,o=new vt(this.setup,{...this.frame,playing:e});this.standalone=o;for(let{message:n}of this.#t.sent)this.#w(n);this.#p(o.setup,o.frame(),0)}};var Vs=[1,2,3,5,7,10,15,20,30,45,60,100,150,250,500,1e3],Ws=[3e3,1e4,3e4,1e5,3e5,1e6,3e6,1e7,1e8,1e9],bt=class{#e;#t;constructor(t){this.#e=t,this.#t=t.connection}get isRunning(){return this.#t.expect("playing")||this.#t.expect("goal")!==null}togglePlay(){if(!this.isRunning)return this.#t.send({type:"play"},{playing:!0});let{generation:t}=this.#t.frame;this.#t.send({type:"pause",generation:t},{playing:!1,goal:null})}#n(){this.#t.expect("playing")&&this.togglePlay()}step(t){this.#n(),this.#t.send({type:"step",by:t})}seek(t){this.#n(),this.#t.stream({type:"seek",generation:t},{generation:t})}reset(){this.#t.send({type:"reset"},{playing:!1})}random(){this.#t.send({type:"random"})}clear(){this.#t.send({type:"clear"},{playing:!1})}get speeds(){let t=!this.#t.setup.grid.kind&&!this.#t.standalone;return[...Vs,...t?Ws:[],1/0]}get speedNotch(){let t=this.#t.expect("speed")??1/0;return this.speeds.findIndex(e=>e*1.15>=t)}setSpeed(t){let e=this.speeds[Math.min(Math.max(t,0),this.speeds.length-1)],o=e===1/0?null:e;this.#t.stream({type:"speed",speed:o},{speed:o})}aim(t){this.#t.stream({type:"camera",camera:t},{camera:t,follow:!1})}zoom(t){this.aim(this.#e.stage.viewport.zoomed(t))}pan(t,e){let{viewport:o}=this.#e.stage;this.aim(o.panned(-e*o.width/10,-t*o.height/10))}fit(){this.#t.send({type:"fit"})}toggleFollow(){let t=!this.#t.expect("follow");this.#t.send({type:"follow",follow:t},{follow:t})}toggleFullScreen(){let t=this.#e,e=t.isFullScreen?document.exitFullscreen():t.root.requestFullscreen?.();Promise.resolve(e??Promise.reject()).catch(()=>t.notify({text:"This page does not allow full screen."}))}};var ge=`<!-- @license lucide-static v1.94.0 - ISC -->
<svg
  class="lucide lucide-code"
  xmlns="http://www.w3.org/2000/svg"
  width="24"
  height="24"
  viewBox="0 0 24 24"
  fill="none"
  stroke="currentColor"
  stroke-width="2"
  stroke-linecap="round"
  stroke-linejoin="round"
>
  <path d="m16 18 6-6-6-6" />
  <path d="m8 6-6 6 6 6" />
</svg>
`;var we=`<!-- @license lucide-static v1.94.0 - ISC -->
<svg
  class="lucide lucide-copy"
  xmlns="http://www.w3.org/2000/svg"
  width="24"
  height="24"
  viewBox="0 0 24 24"
  fill="none"
  stroke="currentColor"
  stroke-width="2"
  stroke-linecap="round"
  stroke-linejoin="round"
>
  <rect width="14" height="14" x="8" y="8" rx="2" ry="2" />
  <path d="M4 16c-1.1 0-2-.9-2-2V4c0-1.1.9-2 2-2h10c1.1 0 2 .9 2 2" />
</svg>
`;var ye=`<!-- @license lucide-static v1.94.0 - ISC -->
<svg
  class="lucide lucide-dices"
  xmlns="http://www.w3.org/2000/svg"
  width="24"
  height="24"
  viewBox="0 0 24 24"
  fill="none"
  stroke="currentColor"
  stroke-width="2"
  stroke-linecap="round"
  stroke-linejoin="round"
>
  <rect width="12" height="12" x="2" y="10" rx="2" ry="2" />
  <path d="m17.92 14 3.5-3.5a2.24 2.24 0 0 0 0-3l-5-4.92a2.24 2.24 0 0 0-3 0L10 6" />
  <path d="M6 18h.01" />
  <path d="M10 14h.01" />
  <path d="M15 6h.01" />
  <path d="M18 9h.01" />
</svg>
`;var xe=`<!-- @license lucide-static v1.94.0 - ISC -->
<svg
  class="lucide lucide-download"
  xmlns="http://www.w3.org/2000/svg"
  width="24"
  height="24"
  viewBox="0 0 24 24"
  fill="none"
  stroke="currentColor"
  stroke-width="2"
  stroke-linecap="round"
  stroke-linejoin="round"
>
  <path d="M12 15V3" />
  <path d="M21 15v4a2 2 0 0 1-2 2H5a2 2 0 0 1-2-2v-4" />
  <path d="m7 10 5 5 5-5" />
</svg>
`;var ve=`<!-- @license lucide-static v1.94.0 - ISC -->
<svg
  class="lucide lucide-eraser"
  xmlns="http://www.w3.org/2000/svg"
  width="24"
  height="24"
  viewBox="0 0 24 24"
  fill="none"
  stroke="currentColor"
  stroke-width="2"
  stroke-linecap="round"
  stroke-linejoin="round"
>
  <path d="M21 21H8a2 2 0 0 1-1.42-.587l-3.994-3.999a2 2 0 0 1 0-2.828l10-10a2 2 0 0 1 2.829 0l5.999 6a2 2 0 0 1 0 2.828L12.834 21" />
  <path d="m5.082 11.09 8.828 8.828" />
</svg>
`;var be=`<!-- @license lucide-static v1.94.0 - ISC -->
<svg
  class="lucide lucide-flip-horizontal-2"
  xmlns="http://www.w3.org/2000/svg"
  width="24"
  height="24"
  viewBox="0 0 24 24"
  fill="none"
  stroke="currentColor"
  stroke-width="2"
  stroke-linecap="round"
  stroke-linejoin="round"
>
  <path d="M10 12H8" />
  <path d="M16 12h-2" />
  <path d="M22 12h-2" />
  <path d="M4 12H2" />
  <path d="M7.298 20.288A1 1 0 0 0 8 22h8a1 1 0 0 0 .703-1.712l-3.991-3.99a1 1 0 0 0-1.424-.001z" />
  <path d="M7.298 3.712A1 1 0 0 1 8 2h8a1 1 0 0 1 .703 1.712l-3.991 3.99a1 1 0 0 1-1.424.001z" />
</svg>
`;var ke=`<!-- @license lucide-static v1.94.0 - ISC -->
<svg
  class="lucide lucide-flip-vertical-2"
  xmlns="http://www.w3.org/2000/svg"
  width="24"
  height="24"
  viewBox="0 0 24 24"
  fill="none"
  stroke="currentColor"
  stroke-width="2"
  stroke-linecap="round"
  stroke-linejoin="round"
>
  <path d="M12 14v2" />
  <path d="M12 20v2" />
  <path d="M12 2v2" />
  <path d="M12 8v2" />
  <path d="M20.288 16.703A1 1 0 0 0 22 16V8a1 1 0 0 0-1.712-.703l-3.99 3.991a1 1 0 0 0-.001 1.424z" />
  <path d="M3.712 16.703A1 1 0 0 1 2 16V8a1 1 0 0 1 1.712-.703l3.99 3.991a1 1 0 0 1 .001 1.424z" />
</svg>
`;var Me=`<!-- @license lucide-static v1.94.0 - ISC -->
<svg
  class="lucide lucide-folder-open"
  xmlns="http://www.w3.org/2000/svg"
  width="24"
  height="24"
  viewBox="0 0 24 24"
  fill="none"
  stroke="currentColor"
  stroke-width="2"
  stroke-linecap="round"
  stroke-linejoin="round"
>
  <path d="m6 14 1.5-2.9A2 2 0 0 1 9.24 10H20a2 2 0 0 1 1.94 2.5l-1.54 6a2 2 0 0 1-1.95 1.5H4a2 2 0 0 1-2-2V5a2 2 0 0 1 2-2h3.9a2 2 0 0 1 1.69.9l.81 1.2a2 2 0 0 0 1.67.9H18a2 2 0 0 1 2 2v2" />
</svg>
`;var Ce=`<!-- @license lucide-static v1.94.0 - ISC -->
<svg
  class="lucide lucide-hand"
  xmlns="http://www.w3.org/2000/svg"
  width="24"
  height="24"
  viewBox="0 0 24 24"
  fill="none"
  stroke="currentColor"
  stroke-width="2"
  stroke-linecap="round"
  stroke-linejoin="round"
>
  <path d="M18 11V6a2 2 0 0 0-2-2 2 2 0 0 0-2 2" />
  <path d="M14 10V4a2 2 0 0 0-2-2 2 2 0 0 0-2 2v2" />
  <path d="M10 10.5V6a2 2 0 0 0-2-2 2 2 0 0 0-2 2v8" />
  <path d="M18 8a2 2 0 1 1 4 0v6a8 8 0 0 1-8 8h-2c-2.8 0-4.5-.86-5.99-2.34l-3.6-3.6a2 2 0 0 1 2.83-2.82L7 15" />
</svg>
`;var Ae=`<!-- @license lucide-static v1.94.0 - ISC -->
<svg
  class="lucide lucide-keyboard"
  xmlns="http://www.w3.org/2000/svg"
  width="24"
  height="24"
  viewBox="0 0 24 24"
  fill="none"
  stroke="currentColor"
  stroke-width="2"
  stroke-linecap="round"
  stroke-linejoin="round"
>
  <path d="M10 8h.01" />
  <path d="M12 12h.01" />
  <path d="M14 8h.01" />
  <path d="M16 12h.01" />
  <path d="M18 8h.01" />
  <path d="M6 8h.01" />
  <path d="M7 16h10" />
  <path d="M8 12h.01" />
  <rect width="20" height="16" x="2" y="4" rx="2" />
</svg>
`;var Se=`<!-- @license lucide-static v1.94.0 - ISC -->
<svg
  class="lucide lucide-locate-fixed"
  xmlns="http://www.w3.org/2000/svg"
  width="24"
  height="24"
  viewBox="0 0 24 24"
  fill="none"
  stroke="currentColor"
  stroke-width="2"
  stroke-linecap="round"
  stroke-linejoin="round"
>
  <line x1="2" x2="5" y1="12" y2="12" />
  <line x1="19" x2="22" y1="12" y2="12" />
  <line x1="12" x2="12" y1="2" y2="5" />
  <line x1="12" x2="12" y1="19" y2="22" />
  <circle cx="12" cy="12" r="7" />
  <circle cx="12" cy="12" r="3" />
</svg>
`;var Ne=`<!-- @license lucide-static v1.94.0 - ISC -->
<svg
  class="lucide lucide-maximize-2"
  xmlns="http://www.w3.org/2000/svg"
  width="24"
  height="24"
  viewBox="0 0 24 24"
  fill="none"
  stroke="currentColor"
  stroke-width="2"
  stroke-linecap="round"
  stroke-linejoin="round"
>
  <path d="M15 3h6v6" />
  <path d="m21 3-7 7" />
  <path d="m3 21 7-7" />
  <path d="M9 21H3v-6" />
</svg>
`;var Ie=`<!-- @license lucide-static v1.94.0 - ISC -->
<svg
  class="lucide lucide-pause"
  xmlns="http://www.w3.org/2000/svg"
  width="24"
  height="24"
  viewBox="0 0 24 24"
  fill="none"
  stroke="currentColor"
  stroke-width="2"
  stroke-linecap="round"
  stroke-linejoin="round"
>
  <rect x="14" y="3" width="5" height="18" rx="1" />
  <rect x="5" y="3" width="5" height="18" rx="1" />
</svg>
`;var Be=`<!-- @license lucide-static v1.94.0 - ISC -->
<svg
  class="lucide lucide-pencil"
  xmlns="http://www.w3.org/2000/svg"
  width="24"
  height="24"
  viewBox="0 0 24 24"
  fill="none"
  stroke="currentColor"
  stroke-width="2"
  stroke-linecap="round"
  stroke-linejoin="round"
>
  <path d="M21.174 6.812a1 1 0 0 0-3.986-3.987L3.842 16.174a2 2 0 0 0-.5.83l-1.321 4.352a.5.5 0 0 0 .623.622l4.353-1.32a2 2 0 0 0 .83-.497z" />
  <path d="m15 5 4 4" />
</svg>
`;var Re=`<!-- @license lucide-static v1.94.0 - ISC -->
<svg
  class="lucide lucide-play"
  xmlns="http://www.w3.org/2000/svg"
  width="24"
  height="24"
  viewBox="0 0 24 24"
  fill="none"
  stroke="currentColor"
  stroke-width="2"
  stroke-linecap="round"
  stroke-linejoin="round"
>
  <path d="M5 5a2 2 0 0 1 3.008-1.728l11.997 6.998a2 2 0 0 1 .003 3.458l-12 7A2 2 0 0 1 5 19z" />
</svg>
`;var Te=`<!-- @license lucide-static v1.94.0 - ISC -->
<svg
  class="lucide lucide-redo-2"
  xmlns="http://www.w3.org/2000/svg"
  width="24"
  height="24"
  viewBox="0 0 24 24"
  fill="none"
  stroke="currentColor"
  stroke-width="2"
  stroke-linecap="round"
  stroke-linejoin="round"
>
  <path d="m15 14 5-5-5-5" />
  <path d="M20 9H9.5A5.5 5.5 0 0 0 4 14.5 5.5 5.5 0 0 0 9.5 20H13" />
</svg>
`;var _t=`<!-- @license lucide-static v1.94.0 - ISC -->
<svg
  class="lucide lucide-rotate-ccw"
  xmlns="http://www.w3.org/2000/svg"
  width="24"
  height="24"
  viewBox="0 0 24 24"
  fill="none"
  stroke="currentColor"
  stroke-width="2"
  stroke-linecap="round"
  stroke-linejoin="round"
>
  <path d="M3 12a9 9 0 1 0 9-9 9.75 9.75 0 0 0-6.74 2.74L3 8" />
  <path d="M3 3v5h5" />
</svg>
`;var Oe=`<!-- @license lucide-static v1.94.0 - ISC -->
<svg
  class="lucide lucide-rotate-cw"
  xmlns="http://www.w3.org/2000/svg"
  width="24"
  height="24"
  viewBox="0 0 24 24"
  fill="none"
  stroke="currentColor"
  stroke-width="2"
  stroke-linecap="round"
  stroke-linejoin="round"
>
  <path d="M21 12a9 9 0 1 1-9-9c2.52 0 4.93 1 6.74 2.74L21 8" />
  <path d="M21 3v5h-5" />
</svg>
`;var Ee=`<!-- @license lucide-static v1.94.0 - ISC -->
<svg
  class="lucide lucide-scan"
  xmlns="http://www.w3.org/2000/svg"
  width="24"
  height="24"
  viewBox="0 0 24 24"
  fill="none"
  stroke="currentColor"
  stroke-width="2"
  stroke-linecap="round"
  stroke-linejoin="round"
>
  <path d="M3 7V5a2 2 0 0 1 2-2h2" />
  <path d="M17 3h2a2 2 0 0 1 2 2v2" />
  <path d="M21 17v2a2 2 0 0 1-2 2h-2" />
  <path d="M7 21H5a2 2 0 0 1-2-2v-2" />
</svg>
`;var Le=`<!-- @license lucide-static v1.94.0 - ISC -->
<svg
  class="lucide lucide-scissors"
  xmlns="http://www.w3.org/2000/svg"
  width="24"
  height="24"
  viewBox="0 0 24 24"
  fill="none"
  stroke="currentColor"
  stroke-width="2"
  stroke-linecap="round"
  stroke-linejoin="round"
>
  <circle cx="6" cy="6" r="3" />
  <path d="M8.12 8.12 12 12" />
  <path d="M20 4 8.12 15.88" />
  <circle cx="6" cy="18" r="3" />
  <path d="M14.8 14.8 20 20" />
</svg>
`;var Pe=`<!-- @license lucide-static v1.94.0 - ISC -->
<svg
  class="lucide lucide-sliders-horizontal"
  xmlns="http://www.w3.org/2000/svg"
  width="24"
  height="24"
  viewBox="0 0 24 24"
  fill="none"
  stroke="currentColor"
  stroke-width="2"
  stroke-linecap="round"
  stroke-linejoin="round"
>
  <path d="M10 5H3" />
  <path d="M12 19H3" />
  <path d="M14 3v4" />
  <path d="M16 17v4" />
  <path d="M21 12h-9" />
  <path d="M21 19h-5" />
  <path d="M21 5h-7" />
  <path d="M8 10v4" />
  <path d="M8 12H3" />
</svg>
`;var $e=`<!-- @license lucide-static v1.94.0 - ISC -->
<svg
  class="lucide lucide-square-dashed"
  xmlns="http://www.w3.org/2000/svg"
  width="24"
  height="24"
  viewBox="0 0 24 24"
  fill="none"
  stroke="currentColor"
  stroke-width="2"
  stroke-linecap="round"
  stroke-linejoin="round"
>
  <path d="M5 3a2 2 0 0 0-2 2" />
  <path d="M19 3a2 2 0 0 1 2 2" />
  <path d="M21 19a2 2 0 0 1-2 2" />
  <path d="M5 21a2 2 0 0 1-2-2" />
  <path d="M9 3h1" />
  <path d="M9 21h1" />
  <path d="M14 3h1" />
  <path d="M14 21h1" />
  <path d="M3 9v1" />
  <path d="M21 9v1" />
  <path d="M3 14v1" />
  <path d="M21 14v1" />
</svg>
`;var ze=`<!-- @license lucide-static v1.94.0 - ISC -->
<svg
  class="lucide lucide-step-back"
  xmlns="http://www.w3.org/2000/svg"
  width="24"
  height="24"
  viewBox="0 0 24 24"
  fill="none"
  stroke="currentColor"
  stroke-width="2"
  stroke-linecap="round"
  stroke-linejoin="round"
>
  <path d="M13.971 4.285A2 2 0 0 1 17 6v12a2 2 0 0 1-3.029 1.715l-9.997-5.998a2 2 0 0 1-.003-3.432z" />
  <path d="M21 20V4" />
</svg>
`;var _e=`<!-- @license lucide-static v1.94.0 - ISC -->
<svg
  class="lucide lucide-step-forward"
  xmlns="http://www.w3.org/2000/svg"
  width="24"
  height="24"
  viewBox="0 0 24 24"
  fill="none"
  stroke="currentColor"
  stroke-width="2"
  stroke-linecap="round"
  stroke-linejoin="round"
>
  <path d="M10.029 4.285A2 2 0 0 0 7 6v12a2 2 0 0 0 3.029 1.715l9.997-5.998a2 2 0 0 0 .003-3.432z" />
  <path d="M3 4v16" />
</svg>
`;var De=`<!-- @license lucide-static v1.94.0 - ISC -->
<svg
  class="lucide lucide-trash-2"
  xmlns="http://www.w3.org/2000/svg"
  width="24"
  height="24"
  viewBox="0 0 24 24"
  fill="none"
  stroke="currentColor"
  stroke-width="2"
  stroke-linecap="round"
  stroke-linejoin="round"
>
  <path d="M10 11v6" />
  <path d="M14 11v6" />
  <path d="M19 6v14a2 2 0 0 1-2 2H7a2 2 0 0 1-2-2V6" />
  <path d="M3 6h18" />
  <path d="M8 6V4a2 2 0 0 1 2-2h4a2 2 0 0 1 2 2v2" />
</svg>
`;var je=`<!-- @license lucide-static v1.94.0 - ISC -->
<svg
  class="lucide lucide-undo-2"
  xmlns="http://www.w3.org/2000/svg"
  width="24"
  height="24"
  viewBox="0 0 24 24"
  fill="none"
  stroke="currentColor"
  stroke-width="2"
  stroke-linecap="round"
  stroke-linejoin="round"
>
  <path d="M9 14 4 9l5-5" />
  <path d="M4 9h10.5a5.5 5.5 0 0 1 5.5 5.5 5.5 5.5 0 0 1-5.5 5.5H11" />
</svg>
`;var He=`<!-- @license lucide-static v1.94.0 - ISC -->
<svg
  class="lucide lucide-x"
  xmlns="http://www.w3.org/2000/svg"
  width="24"
  height="24"
  viewBox="0 0 24 24"
  fill="none"
  stroke="currentColor"
  stroke-width="2"
  stroke-linecap="round"
  stroke-linejoin="round"
>
  <path d="M18 6 6 18" />
  <path d="m6 6 12 12" />
</svg>
`;var Ue=`<!-- @license lucide-static v1.94.0 - ISC -->
<svg
  class="lucide lucide-zoom-in"
  xmlns="http://www.w3.org/2000/svg"
  width="24"
  height="24"
  viewBox="0 0 24 24"
  fill="none"
  stroke="currentColor"
  stroke-width="2"
  stroke-linecap="round"
  stroke-linejoin="round"
>
  <circle cx="11" cy="11" r="8" />
  <line x1="21" x2="16.65" y1="21" y2="16.65" />
  <line x1="11" x2="11" y1="8" y2="14" />
  <line x1="8" x2="14" y1="11" y2="11" />
</svg>
`;var Fe=`<!-- @license lucide-static v1.94.0 - ISC -->
<svg
  class="lucide lucide-zoom-out"
  xmlns="http://www.w3.org/2000/svg"
  width="24"
  height="24"
  viewBox="0 0 24 24"
  fill="none"
  stroke="currentColor"
  stroke-width="2"
  stroke-linecap="round"
  stroke-linejoin="round"
>
  <circle cx="11" cy="11" r="8" />
  <line x1="21" x2="16.65" y1="21" y2="16.65" />
  <line x1="8" x2="14" y1="11" y2="11" />
</svg>
`;var Ge={play:Re,pause:Ie,step:_e,back:ze,reset:_t,random:ye,clear:ve,tools:Pe,draw:Be,pan:Ce,select:$e,undo:je,redo:Te,left:_t,right:Oe,mirror:ke,upend:be,cut:Le,copy:we,erase:De,open:Me,download:xe,code:ge,zoomIn:Ue,zoomOut:Fe,fit:Ee,follow:Se,fullscreen:Ne,close:He,keys:Ae};function m(s,t={},...e){let o=document.createElement(s);for(let[n,i]of Object.entries(t))n.includes("-")||n==="role"||n==="list"?o.setAttribute(n,i):Object.assign(o,{[n]:i});return o.append(...e),o}var Dt=s=>m("span",{className:"lw-icon",innerHTML:Ge[s],"aria-hidden":"true"});function C(s,t,e,{hint:o=s,bare:n=!1}={}){let r=m("button",{...{type:"button",title:o,"aria-label":s,onclick:e},className:n?"lw-bare":""});return t&&r.append(Dt(t)),n||r.append(m("span",{className:"lw-label"},s)),r}function U(s,...t){let e=m("div",{className:"lw-heading","aria-hidden":"true"},s),o=m("div",{className:"lw-row"},...t);return m("div",{role:"group","aria-label":s},e,o)}var G=(s,t)=>m("label",{className:"lw-field"},m("span",{className:"lw-heading"},s),t);function O(s,t){s.textContent!==t&&(s.firstChild instanceof Text?s.firstChild.data=t:s.textContent=t)}function I(s,t,e){s.getAttribute(t)!==String(e)&&s.setAttribute(t,String(e))}var A=(s,t)=>s.toggleAttribute("hidden",!t),K=(s,t)=>I(s,"aria-disabled",!t);function Y(s,t){!s.matches(":focus")&&s.value!==String(t)&&(s.value=String(t))}var jt=5,Ht=class{#e=[];#t=m("div",{className:"lw-numbers"});constructor(t){let e=m("div",{className:"lw-heading"},t);this.element=m("div",{role:"group","aria-label":t},e,this.#t)}fill(t,e,o,n){this.#e.length!==t*e&&(this.#e=Array.from({length:t*e},()=>m("span")),this.#t.replaceChildren(...this.#e)),this.#t.style.setProperty("--lw-columns",String(e)),this.#e.forEach((i,r)=>{let[l,a]=[Math.floor(r/e),r%e],[c,h]=o(l,a);O(i,String(c)),I(i,"class",Object.keys(h).filter(d=>h[d]).join(" ")),i.onpointerenter=()=>n?.(l,a)})}};function Ke(s){let{connection:t,tools:e}=s,[o,n,i,r]=["Board","Kernel","Counts","Next board"].map(f=>new Ht(f)),l=f=>m("span",{className:"lw-sign","aria-hidden":"true"},f),a=[o.element,l("\u2217"),n.element,l("="),i.element,l("\u2192"),r.element],c=m("div",{className:"lw-lens"},...a),h=null,d=null;function u(f,p,y,x){let w=(b,k)=>Math.max(Math.min(Number(b)-(jt>>1),k),0),v=w(p.row-f.top,f.rows-y);return $({row:f.top,col:f.left},v,w(p.col-f.left,f.cols-x))}function g(){let{around:f,totals:p,next:y}=t.frame.layers;if(A(c,t.setup.overlay==="convolution"&&p),!p||c.hidden)return;let x=B=>B&&Z(p,B)!==void 0,w=$({row:p.top,col:p.left},p.rows>>1,p.cols>>1),v=[e.pointedCell,h].find(x)??w,[b,k]=[Math.min(jt,p.rows),Math.min(jt,p.cols)];(!d||!c.matches(":hover"))&&(d=u(p,v,b,k));let S=d;h=v;let N=t.setup.rule.kernel,[M,R]=[N.length>>1,N[0].length>>1],[z,F]=[Number(v.row-S.row),Number(v.col-S.col)],L=(B,T,J)=>Z(B,$(S,T,J))??0,Ot=(B,T)=>{B>=0&&T>=0&&B<b&&T<k&&(e.hover=$(S,B,T)),s.refresh()};o.fill(b+2*M,k+2*R,(B,T)=>{let J=L(f,B-M,T-R)===1,Rs=N[B-z]?.[T-F]!==void 0,Ts=B-M===z&&T-R===F;return[Number(J),{"lw-alive":J,"lw-window":Rs,"lw-focus":Ts}]},(B,T)=>Ot(B-M,T-R)),n.fill(N.length,N[0].length,(B,T)=>{let J=N[B][T]&&L(f,z+B-M,F+T-R)===1;return[N[B][T],{"lw-alive":J,"lw-window":!0,"lw-focus":B===M&&T===R}]}),i.fill(b,k,(B,T)=>[L(p,B,T),{"lw-focus":B===z&&T===F}],Ot),r.fill(b,k,(B,T)=>[L(y,B,T),{"lw-alive":L(y,B,T)===1,"lw-focus":B===z&&T===F}],Ot)}return c.onpointerleave=()=>{e.hover=null,s.refresh()},{element:c,update:g}}function Co({connection:{standalone:s,hadKernel:t}}){let e=s?.canRun?"This board is running on its own, without Python.":"This is a still picture: the board needs Python to run.";return t?`The kernel is gone. ${e}`:e}function Ve(s){let{connection:t,tools:e}=s,o=()=>{let p=t.expect("notice");return s.notice?.notice??(p?.is_error?p:e.ruleOffer??p)},n=()=>{s.notice?s.notify(null):e.held&&o()!==t.expect("notice")?e.held.keepsRule=!0:t.send({type:"dismiss"},{notice:null}),s.focusBoard()},i=C("",null,()=>{let p=o()?.accept;n(),p&&t.send(p)});i.removeAttribute("aria-label");let r=m("span"),l=m("textarea",{readOnly:!0,rows:3,"aria-label":"Text to copy"});l.onfocus=()=>l.select();let a=C("Dismiss","close",n,{bare:!0}),c=m("div",{className:"lw-notice"},r,i,a,l),h=m("span"),d=C("Copy RLE","copy",()=>s.clipboard.copy(!1)),u=m("div",{className:"lw-notice lw-quiet"},h,d),g=t.frame.notice?.id;function f(){let p=t.frame.notice?.id;p&&p!==g&&(s.notice=null),g=p;let y=o(),x=y&&y.text!==r.textContent;A(c,y),c.classList.toggle("lw-error",!!y?.is_error),O(r,y?.text??""),A(i,y?.offer),O(i,y?.offer??""),A(l,s.notice?.toCopy),O(l,s.notice?.toCopy??""),A(u,t.standalone),O(h,t.standalone?Co(s):""),A(d,s.canExport),x&&(y.is_error||!s.actions.isRunning)&&s.root.matches(":focus-within")&&c.scrollIntoView({block:"nearest"})}return{element:m("div",{"aria-live":"polite"},c,u),update:f}}var We=["arrowup","arrowdown","arrowleft","arrowright"],[Ut,Ft]=[[-1,1,0,0],[0,0,-1,1]];function Gt(s){let{actions:t,tools:e,clipboard:o,connection:n}=s,[i,r,l]=[s.has.bind(s),s.canEditWithPython,s.canLookAround],a=d=>We.map(u=>d+u),c=r||!!e.held;return[[["enter"],"Enter","Play or pause",i("play"),()=>t.togglePlay()],[[" "],"Space","Step",i("step"),()=>t.step(1)],[["b"],"B","Back",i("back"),()=>t.step(-1)],[["r"],"R","Reset",i("reset"),()=>t.reset()],[["+","=","-","_"],"+ \u2212","Faster, slower",i("speed"),d=>t.setSpeed(t.speedNotch+(d<2?1:-1))],[["[","]"],"[ ]","Zoom out, in",l,d=>t.zoom(d?2:.5)],[["f"],"F","Fit",l,()=>t.fit()],[We,"Arrows","Pan",l,d=>t.pan(Ut[d],Ft[d])],[a("shift+"),"Shift+Arrows","Move the cell cursor",!0,d=>So(s,d)],[["x"],"X","Click at the cursor",e.name!=="pan",()=>e.pressAtCursor()],[["d","p","s"],"D P S","Draw, pan, select",r,d=>e.choose(["draw","pan","select"][d])],[["<",">"],"< >","Rotate",c,d=>e.turn(d?H.right:H.left)],[["h","v"],"H V","Flip sideways, upside down",c,d=>e.turn(d?H.upend:H.mirror)],[a("alt+"),"Alt+Arrows","Move the selection",r,d=>e.move(Ut[d],Ft[d])],[["delete","backspace"],"Delete","Clear the selection, or all",r,d=>Ao(s,!d)],[["mod+z"],"Ctrl+Z","Undo",r,()=>n.send({type:"undo"})],[["mod+shift+z","mod+y"],"Ctrl+Shift+Z","Redo",r,()=>n.send({type:"redo"})],[["mod+a"],"Ctrl+A","Select all",r,()=>e.selectAll()],[["mod+x"],"Ctrl+X","Cut",r,()=>o.cut()],[["mod+c"],"Ctrl+C","Copy as RLE",s.canExport,()=>o.copy(!0)],[[],"Ctrl+V","Paste a pattern",r,()=>{}],[[],"Escape","Cancel, or leave the board",!0,()=>{}],[["?"],"?","List the keys",!0,()=>s.panel.toggle("Keys")]].map(([d,u,g,f,p])=>({keys:d,shown:u,does:g,isOn:f,run:p}))}function Ao(s,t){s.tools.selection?s.connection.send({type:"erase"}):t&&s.has("clear")&&s.actions.clear()}function So({tools:s,stage:t,actions:e},o){let{viewport:n}=t,{width:i,height:r,grid:l}=n,a=s.cursor&&$(s.cursor,Ut[o],Ft[o]);s.cursor=W(l,a??s.pointedCell??n.cellAt(i/2+.1,r/2+.1));let[c,h]=n.point(s.cursor,.5,.5);(c<0||h<0||c>i||h>r||!X(n.visible(),s.cursor))&&e.aim(n.panned(i/2-c,r/2-h))}function No(s){let t=s.key.toLowerCase(),e=(s.ctrlKey||s.metaKey)&&!s.getModifierState("AltGraph"),o=t.length>1||e;return`${e?"mod+":""}${o&&s.altKey?"alt+":""}${o&&s.shiftKey?"shift+":""}${t}`}function qe(s,t){function e(o){let[n,i]=[No(o),o.target],r=i.tagName==="CANVAS";if(n==="escape"){s.tools.cancel()||s.panel.leave(i)?o.stopPropagation():r&&s.leave(),s.refresh();return}let l=i.matches("textarea, select, input:not([type=range])"),a=i.matches("[type=range]")?/^arrow/:/^(enter| |arrow.*)$/,h=l||!r&&a.test(n)?void 0:Gt(s).find(({keys:u})=>u.includes(n));/\+enter$/.test(n)||n.startsWith("mod+")&&!/\+[acvxyz]$/.test(n)||o.stopPropagation(),h&&(o.preventDefault(),h.isOn&&h.run(h.keys.indexOf(n)),s.refresh())}s.root.addEventListener("keydown",e,{signal:t})}function Kt({tools:s}){return[["left","Rotate left","<"],["right","Rotate right",">"],["mirror","Flip sideways","H"],["upend","Flip upside down","V"]].map(([e,o,n])=>C(o,e,()=>s.turn(H[e]),{bare:!0,hint:`${o} (${n})`}))}function Ze(s){let{tools:t,connection:e,clipboard:o}=s,n=v=>()=>e.send({type:v}),i={draw:C("Draw","draw",()=>t.choose("draw"),{hint:"Draw and erase (D)"}),pan:C("Pan","pan",()=>t.choose("pan"),{hint:"Drag the view (P, or Shift-drag)"}),select:C("Select","select",()=>t.choose("select"),{hint:"Drag a box, then drag it to move it (S)"})},r=m("input",{type:"number",min:1});r.oninput=()=>{t.state=Math.max(Math.round(r.valueAsNumber)||1,1)};let l=G("State to draw: 1 is alive, and the rest fade",r),[a,c]=[C("Undo","undo",n("undo")),C("Redo","redo",n("redo"))],h=Kt(s),d=[C("Cut","cut",()=>o.cut()),C("Copy","copy",()=>t.selection&&o.copy(!0)),C("Erase","erase",n("erase"),{hint:"Clear the selection (Delete)"}),C("Fill","random",n("fill"),{hint:"Fill the selection at random"})],u=m("input",{type:"file",hidden:!0});u.onchange=async()=>{u.files?.[0]&&await o.open(u.files[0]),u.value=""};let g=U("In and out",C("Open file","open",()=>u.click()),C("Download RLE","download",()=>o.download()),C("Copy RLE","copy",()=>o.copy(!1)),C("Copy as Python","code",()=>o.copyAsPython()),u),f=U("Selection",...d);for(let v of[g,f])v.classList.add("lw-pairs");f.append(m("div",{className:"lw-row"},...h));let p=m("p",{className:"lw-hint"},"You can also paste a pattern, or drop a file, on the board."),y=U("Tool",...Object.values(i)),x=m("div",{},y,l,U("History",a,c),f,g,p);function w(){for(let[b,k]of Object.entries(i))I(k,"aria-pressed",t.name===b);let{states:v}=e.setup.rule;A(l,v>2),I(r,"max",v-1),Y(r,Math.min(t.state,v-1)),K(a,e.frame.canUndo),K(c,e.frame.canRedo);for(let b of d)K(b,t.selection);for(let b of h)K(b,t.selection||t.held)}return{element:x,update:w}}var Ye=s=>s.toLowerCase().replace(/[\s\-_']/g,"");function Io({rows:s,cols:t,cells:e}){let[o,n]=[Number(s),Number(t)],[i,r]=[Math.max(o,6),Math.max(n,6)],l=Math.max(i,r)>16?"h1v1h-1z":"h.88v.88h-.88z",a="";for(let d=0;d<e.length;d+=2)a+=`M${Number(e[d+1])} ${Number(e[d])}${l}`;let h=`<svg viewBox="${`${(n-r)/2} ${(o-i)/2} ${r} ${i}`}"><path d="${a}"/></svg>`;return m("span",{className:"lw-thumbnail",innerHTML:h,"aria-hidden":"true"})}function Je(s){let{tools:t,connection:e}=s,o=m("input",{type:"search",placeholder:"Search","aria-label":"Search patterns"});o.oninput=()=>g();let n=Kt(s),[i,r]=[m("div",{className:"lw-shelf"}),m("p",{className:"lw-hint"},"Loading\u2026")],l=m("div",{className:"lw-library"},m("div",{className:"lw-row"},o,...n),i),a=[],c=[],h=-1;i.append(r);function d(p){let y=m("button",{type:"button",title:p.about},Io(p),m("span",{},p.name));return y.onclick=()=>{t.held?.stamp===p?t.cancel():t.pickUp(p),s.focusBoard()},{stamp:p,card:y,words:Ye([p.name,p.kind,p.keywords].join("|"))}}async function u(){a=(await e.request({type:"library"})??[]).map(d),c=[...new Set(a.map(({stamp:p})=>p.kind??""))].map(p=>{let y=a.filter(({stamp:w})=>w.kind===p).map(({card:w})=>w),x=m("div",{className:"lw-heading"},p);return m("div",{role:"group","aria-label":p},x,m("div",{className:"lw-cards"},...y))}),i.replaceChildren(...c,r),g()}function g(){let p=o.value.split(/\s+/).map(Ye);for(let{card:y,words:x}of a)A(y,p.every(w=>x.includes(w)));for(let y of c)A(y,y.querySelector("button:not([hidden])"));O(r,a.some(({card:y})=>!y.hidden)?"":"No pattern matches.")}function f(){h!==e.setup.paletteVersion&&u(),h=e.setup.paletteVersion??0;for(let{stamp:p,card:y}of a)I(y,"aria-pressed",t.held?.stamp===p);for(let p of n)K(p,t.held)}return{element:l,update:f}}var Xe=s=>it(getComputedStyle(s).color)>.5;function kt(s){return s[0]!=="#"?(s.match(/[\d.]+/g)??["0","0","0"]).slice(0,3).map(Number):[1,3,5].map(t=>Number.parseInt(s.slice(t,t+2),16))}function it(s){let[t,e,o]=kt(s);return(.3*t+.6*e+.1*o)/(s.startsWith("color(")?1:255)}var Qe=s=>new Uint32Array(Uint8Array.of(...kt(s),255).buffer)[0];function ts(s,t){let e=()=>{for(let n of[0,300,1500])setTimeout(s,n)},o=new MutationObserver(e);for(let n of[document.documentElement,document.body])o.observe(n,{attributes:!0});matchMedia("(prefers-color-scheme: dark)").addEventListener("change",e,{signal:t}),t.addEventListener("abort",()=>o.disconnect())}var[E,Wt,q,V]=[0,1,2,3],[rt,D,Vt,Bo]=[4,11,12,15],[es,Ro,ss,To]=[16,16,32,16],Oo=6e4,lt=s=>s>=rt&&s<=D;function qt(s,t){return s<2?s?D:E:es+Math.floor((s-2)*Ro/(t-2))}var Eo=new Uint8Array(256).map((s,t)=>lt(t)?Math.min(t+1,D):rt),Lo=new Uint8Array(256).map((s,t)=>lt(t)?Vt:t>=Vt&&t<Bo?t+1:E),Mt=class{#e=null;#t=0n;tones(t,e,o,n,i=!1){let r=i||t.shift>0||n.states>2||n.strobes,l=this.#e&&!r?P(this.#e,t):null,[a,c]=[t.values,o-this.#t],h=new Uint8Array(a.length);if(l&&c===0n)h=Po(a,l);else if(!r&&(e||l&&c>0n)){let u=l&&c>0n&&(!e||c<5n)?l:h;for(let g=0;g<a.length;g++){let f=u[g];e&&!e.values[g]===lt(f)&&(f=e.values[g]?D:Vt),h[g]=a[g]?Eo[f]:Lo[f]}}else{let u=new Uint8Array(256).map((g,f)=>t.shift?f&&ss+f:qt(f,n.states));for(let g=0;g<a.length;g++)h[g]=u[a[g]]}let d={...t,values:h};return[this.#e,this.#t]=[r?null:d,o],d}};function Po(s,t){for(let e=0;e<s.length;e++)!s[e]===lt(t[e])&&(t[e]=s[e]?D:E);return t}function os(s,t){let e=2**t,[o,n]=[Math.ceil(s.rows/e),Math.ceil(s.cols/e)],i=new Float64Array(o*n);for(let c=0,h=0;c<s.rows;c++){let d=Math.floor(c/e)*n;for(let u=0;u<s.cols;u++,h++){let g=s.values[h];(g>=es||lt(g))&&i[d+Math.floor(u/e)]++}}let r=i.reduce((c,h)=>h?c+1:c,0),l=1+Math.floor(9*Math.max(1-r/Oo,0)),a=new Uint8Array(i.length);for(let c=0;c<i.length;c++){let h=Math.min(Math.sqrt(2*i[c])/e,1)*(To-1-l);i[c]&&(a[c]=ss+l+h)}return{...s,rows:o,cols:n,shift:s.shift+t,values:a}}var Zt=[0,1,2,3,4,5].map(s=>[Math.sin(s*Math.PI/3)/Math.sqrt(3),-Math.cos(s*Math.PI/3)/Math.sqrt(3)]),at=s=>s.getContext("2d"),Ct=class{constructor(t,e,o){this.context=at(t),this.viewport=e,this.palette=o,this.width=t.width,this.height=t.height,this.ratio=t.width/e.width,this.size=e.zoom*this.ratio}get pixelPalette(){return Uint32Array.from(this.palette,Qe)}point(t,e=0,o=0){let[n,i]=this.viewport.point(t,e,o);return[n*this.ratio,i*this.ratio]}crop(t){let[e,o,n,i]=this.viewport.visible(),r=(a,c)=>Math.min(Math.max(Number(a>>BigInt(t.shift)),0),c),l=(1n<<BigInt(t.shift))-1n;return{firstRow:r(e-t.top,t.rows),stopRow:r(n-t.top+l,t.rows),firstCol:r(o-t.left,t.cols),stopCol:r(i-t.left+l,t.cols)}}eachCell(t,e){let{firstRow:o,stopRow:n,firstCol:i,stopCol:r}=this.crop(t),[l,a]=[{row:t.top,col:t.left},2**t.shift];for(let c=o;c<n;c++){let[h,d]=this.point(l,(c+.5)*a,.5*a);for(let u=i;u<r;u++)e(c*t.cols+u,h+u*a*this.size,d)}}traceAt(t,e,o){let{size:n}=this;if(this.viewport.hexagonal){t.moveTo(e,o+Zt[0][1]*n);for(let c=1;c<=6;c++)t.lineTo(e+Zt[c%6][0]*n,o+Zt[c%6][1]*n);return}let[i,r]=[Math.round(e-n/2),Math.round(o-n/2)],[l,a]=[Math.round(e+n/2),Math.round(o+n/2)];t.rect(i,r,Math.max(l-i,1),Math.max(a-r,1))}cellsPath(t){let e=new Path2D;for(let o of t){let[n,i]=this.point(o,.5,.5);this.traceAt(e,n,i)}return e}boxPath([t,e,o,n]){let i=new Path2D,r=l=>Math.round(Math.min(Math.max(l,-1e6),1e6));for(let[l,a]of[[t,e],[t,n],[o,n],[o,e]]){let[c,h]=this.point({row:l,col:a});i.lineTo(r(c),r(h))}return i.closePath(),i}fill(t,e,o=1){Object.assign(this.context,{fillStyle:this.palette[e],globalAlpha:o}),this.context.fill(t),this.context.globalAlpha=1}stroke(t,e,o,n=[],i=1){let{context:r}=this;r.setLineDash(n.map(a=>a*this.ratio));let l=o*this.ratio;Object.assign(r,{strokeStyle:this.palette[e],lineWidth:l,globalAlpha:i}),r.stroke(t),r.globalAlpha=1}};var[ns,Yt]=[0,1].map(()=>document.createElement("canvas")),At=new Map,ct,St=class{constructor(t){this.surface=t,this.side=2*Math.ceil(t.size/2)+2;let[e,o]=[t.width+2*this.side,t.height+2*this.side];(ct?.width!==e||ct.height!==o)&&(ct=new ImageData(e,o),Object.assign(Yt,{width:e,height:o})),this.image=ct,this.pixels=new Uint32Array(ct.data.buffer).fill(0)}make(t,e,o,n=1){let{side:i,surface:r}=this,l=r.palette[e],a=[t,l,n,r.size.toFixed(1),i,this.image.width].join(),c=At.get(a);if(!c){Object.assign(ns,{width:i,height:i});let h=ns.getContext("2d",{willReadFrequently:!0});h.translate(i/2,i/2),o(h,r.size);let{data:d}=h.getImageData(0,0,i,i),u=[],g=[],f=kt(l);for(let p=0;p<i*i;p++)d[4*p+3]&&(u.push(Math.floor(p/i)*this.image.width+p%i),g.push(...f,d[4*p+3]*n));c={offsets:Int32Array.from(u),pixels:new Uint32Array(Uint8Array.from(g).buffer)},At.size>500&&At.clear(),At.set(a,c)}return c}put({offsets:t,pixels:e},o,n){let{side:i,surface:r}=this;if(o<-i/2||n<-i/2||o>r.width+i/2||n>r.height+i/2)return;let l=Math.round(n+i/2+.5)*this.image.width+Math.round(o+i/2+.5);for(let a=0;a<t.length;a++)this.pixels[l+t[a]]=e[a]}finish(){at(Yt).putImageData(this.image,0,0),this.surface.context.drawImage(Yt,-this.side,-this.side)}};var ht={neighbors:7,fate:4,objects:2,convolution:0},$o=s=>(t,e)=>{let o=e*Math.min(e<16?.86:.66,1.4/s.length);t.font=`600 ${o}px system-ui, sans-serif`,t.textAlign="center",t.fillText(s,0,o*.36)},zo=(s,t)=>{s.lineWidth=Math.max(t*.15,1.3),s.arc(0,0,t*.26,0,2*Math.PI),s.stroke()},_o=(s,t)=>{let e=t*.24;Object.assign(s,{lineWidth:Math.max(t*.15,1.3),lineCap:"round"}),s.stroke(new Path2D(`M${-e} ${-e}L${e} ${e}M${-e} ${e}L${e} ${-e}`))};function Do({palette:s}){let t=s.map(it),e=t[E]<t[D]?E:D;return t.map(o=>o>.45?e:E+D-e)}function is(s,t,e,o){let{counts:n,next:i,around:r}=e.layers;if(!n||!i||!r||s.viewport.zoom<ht[t]||(t==="objects"&&jo(s,e.labels??[],i),t!=="neighbors"&&t!=="fate"))return;let[l,a,c]=[new St(s),P(o,i),Do(s)];if(t==="neighbors"){let h=new Map;s.eachCell(n,(d,u,g)=>{let[f,p]=[n.values[d],c[a[d]]],y=!f&&!a[d],x=f*4+(p?2:0)+Number(y),w=h.get(x)??l.make(`${f}`,p,$o(`${f}`),y?.3:1);h.has(x)||h.set(x,w),l.put(w,u,g)})}else{let[h,d]=[P(r,i),l.make("ring",q,zo)],u=c.map(g=>l.make("cross",g,_o));s.eachCell(i,(g,f,p)=>{let[y,x]=[h[g]===1,i.values[g]===1];y!==x&&l.put(x?d:u[a[g]],f,p)})}l.finish()}function jo(s,t,e){let{context:o,ratio:n}=s,i={row:e.top,col:e.left},[r,l,a]=[new Path2D,2*n,13*n],c=[];o.font=`600 ${11*n}px system-ui, sans-serif`;for(let[h,d,u,g,f]of t){let[[p],[,y]]=[s.point(i,u,d),s.point(i,h,d)],[[x],[,w]]=[s.point(i,h,g),s.point(i,u,g)];r.roundRect(p-l,y-l,x-p+2*l,w-y+2*l,2*l);let v=o.measureText(f).width+2*l,b=Math.min(Math.max((p+x-v)/2,0),s.width-v),k=y-l-a<0?w+l:y-l-a;c.every(([N,M,R])=>Math.abs(M-k)>=a||N>=b+v||N+R<=b)&&x>0&&p<s.width&&c.push([b,k,v,f])}s.stroke(r,q,1.25);for(let[h,d,u,g]of c){let f=new Path2D;f.roundRect(h,d,u,a-n,l),s.fill(f,E,.85),o.fillStyle=s.palette[q],o.fillText(g,h+l,d+10*n)}}function rs(s,t,e){let[o,n]=[new Path2D,new Path2D],i=t.shift?t.values:P(e,t),r=s.size*.3;s.eachCell(t,(l,a,c)=>{t.values[l]&&(i[l]?s.traceAt(o,a,c):n.rect(a-r,c-r,2*r,2*r))}),s.fill(o,V),s.stroke(n,V,Math.min(s.viewport.zoom/10,1.5),[],.7)}var ls=[[null,"Nothing","Only the cells"],["neighbors","Neighbours","How many live neighbours each cell has"],["fate","Fate","Which cells are born and die next"],["convolution","Convolution","The sum that the engine works out"],["objects","Objects","The names of familiar objects"]],as=1.4,cs=["Auto","Light","Dark","Classic"];function hs(s){let{connection:t}=s;function e(a){let c=a?as*ht[a]/s.stage.viewport.zoom:0;c>1&&s.canLookAround&&s.actions.zoom(as*c),t.send({type:"overlay",overlay:a})}let o=ls.map(([a,c,h])=>{let d=C(c,null,()=>e(a));return d.append(m("small",{},h)),d}),n=cs.map(a=>C(a,null,()=>t.send({type:"theme",theme:a.toLowerCase()}))),[i,r]=[U("Overlay",...o),U("Theme",...n)];i.classList.add("lw-list");function l(){let{setup:a,standalone:c}=t;ls.forEach(([h],d)=>{I(o[d],"aria-pressed",h===a.overlay),A(o[d],h!=="objects"||!c)}),cs.forEach((h,d)=>{I(n[d],"aria-pressed",h.toLowerCase()===a.theme)}),A(i,!a.panes),A(r,!c)}return{element:m("div",{},i,r),update:l}}var ds={wrap:"Wrap round",dead:"Dead",klein:"Klein bottle",infinite:"None: infinite plane"};function ps(s){let{connection:t}=s,e=(x,w)=>t.send({type:"set",name:x,value:w}),o=Object.entries(t.setup.namedRules??{}),n=m("select",{},m("option",{value:"",disabled:!0},"Custom"));n.append(...o.map(([x])=>m("option",{value:x},x))),n.onchange=()=>e("rule",n.value);let i=m("input",{type:"text",spellcheck:!1,autocomplete:"off"});i.onchange=()=>e("rule",i.value);let r=["birth","survival"].map(x=>{let[w,v]=x==="birth"?["Born with","Born"]:["Survives with","Survives"],b=Array.from({length:9},(S,N)=>{let M=C(String(N),null,()=>t.send({type:"toggle",part:x,count:N}));return M.title=`${v} with ${N} neighbours`,M.setAttribute("aria-label",M.title),M}),k=U(`${w} this many neighbours`,...b);return k.classList.add("lw-counts"),{part:x,toggles:b,element:k}}),l=m("option",{disabled:!0}),a=m("select",{},...Object.entries(ds).map(([x,w])=>m("option",{value:x},w)),l);a.onchange=()=>e("boundary",a.value);let[c,h]=["width","height"].map(x=>{let w=m("input",{type:"number",min:1});return w.onchange=()=>w.value&&e(x,w.valueAsNumber),w}),d=m("div",{className:"lw-row"},G("Width",c),G("Height",h)),u=m("input",{type:"range",min:1,max:99,"aria-label":"Soup density"}),g=G("",u);u.onchange=()=>e("density",u.valueAsNumber/100),u.oninput=()=>s.refresh();let f=m("div",{},m("div",{className:"lw-row"},G("Named rule",n),G("Rule",i)),...r.map(x=>x.element),G("Edges",a),d,g),p="";function y(){let{rule:x,grid:w,density:v=.3}=t.setup;p!==x.text&&(i.value=x.text),p=x.text,Y(i,x.text);let b=!t.isSending("set");b&&(n.value=o.find(([,S])=>S===x.text)?.[0]??"");let k=x.neighborhood.flat().reduce((S,N)=>S+N);for(let{part:S,toggles:N,element:M}of r)A(M,x.hasToggles),N.forEach((R,z)=>{A(R,z<=k),I(R,"aria-pressed",!!x[S]?.includes(z))});A(l,!(w.boundary in ds)),O(l,l.hidden?"":w.boundary),b&&(a.value=w.boundary),A(d,w.kind),Y(c,w.width),Y(h,w.height),Y(u,Math.round(v*100)),u.style.setProperty("--lw-filled",`${u.value}%`),O(g.firstChild,`Soup density, for Random: ${u.value} %`)}return{element:f,update:y}}function Ho(s){let t=m("dl",{className:"lw-keys"}),e=/Mac|iP/.test(navigator.platform)?"Cmd":"Ctrl";function o(){let n=Gt(s).filter(i=>i.isOn);t.childElementCount!==2*n.length&&t.replaceChildren(...n.flatMap(({shown:i,does:r})=>[m("dt",{},m("kbd",{},i.replace("Ctrl",e))),m("dd",{},r)]))}return{element:t,update:o}}var tt={Edit:["edit",Ze],Patterns:["patterns",Je],Settings:["settings",ps],View:["view",hs],Keys:["",Ho]},Nt=class{isOpen=!1;#e="";#t={};#n=m("div",{className:"lw-page",role:"tabpanel",tabIndex:0});#o;#s;constructor(t){this.#s=t,this.#o=Object.keys(tt).map(o=>{let n=o==="Keys",i=C(o,n?"keys":null,()=>this.#r(o),{bare:n});return i.setAttribute("role","tab"),i});let e=m("div",{className:"lw-tabs",role:"tablist","aria-label":"Tools"},...this.#o);e.onkeydown=({key:o,target:n})=>{let i=this.#o.filter(a=>!a.hidden),r={ArrowLeft:-1,ArrowRight:1}[o],l=r&&i.at((i.indexOf(n)+r)%i.length);l&&(l.focus(),l.click())},this.element=m("div",{className:"lw-panel"},m("div",{},e,this.#n))}get#i(){return Object.keys(tt).filter(t=>!tt[t][0]||this.#s.has(tt[t][0]))}get hasTabs(){return this.#i.length>1}toggle(t){let e=this.#s.connection.setup.paletteVersion?"Patterns":"";this.isOpen&&(!t||t===this.#e)?this.isOpen=!1:this.#r(t??(this.#e||e)),this.#s.refresh()}#r(t){[this.isOpen,this.#e]=[!0,t],this.#s.refresh()}leave(t){return!this.isOpen||!(this.#e==="Keys"||this.element.contains(t))?!1:(this.isOpen=!1,this.#s.focusBoard(),!0)}update(){if(A(this.element,this.isOpen),!this.isOpen)return;let t=this.#i;t.includes(this.#e)||(this.#e=t[0]),Object.keys(tt).forEach((o,n)=>{A(this.#o[n],t.includes(o)),I(this.#o[n],"aria-selected",o===this.#e)}),this.#t[this.#e]??=tt[this.#e][1](this.#s);let e=this.#t[this.#e];this.#n.firstChild!==e.element&&this.#n.replaceChildren(e.element),I(this.#n,"aria-label",this.#e),e.update()}};function us(s,t,e,o){if(t>1)return`fading, in state ${t}: ${o?"fades further":"dies"}`;let n=s.neighborhood.flat().some(a=>a!==0&&a!==1),i=n?`a total of ${e}`:`${e} neighbour${e===1?"":"s"}`,r=`${t?"alive":"dead"} with ${i}`,l=["stays dead","is born","dies","survives"][2*t+ +(o===1)];return o>1&&(l="starts to fade"),s.isFunction?`${r}: ${l}, says ${s.text}`:s.survival?(l==="dies"&&s.survival.length&&!n&&(s.survival.every(a=>e<a)&&(l+=" of loneliness"),s.survival.every(a=>e>a)&&(l+=" of overcrowding")),`${r}: ${l}`):`${r} in this arrangement: ${l}`}function j(s){let t=String(s);return t.length<=24?s.toLocaleString("en-US"):`${t[0]}.${t.slice(1,4)}e${t.length-1}`}function fs(s){let t=s.replace(/[\s,_]/g,""),e=/^(\d{1,3})(?:\^|\*\*)(\d{1,2})$/.exec(t);if(e)return BigInt(e[1])**BigInt(e[2]);let o=/^(-?\d{1,99})(?:(?:\.(\d{1,30}))?e\+?(\d{1,2}))?$/i.exec(t),[,n,i="",r="0"]=o??[];return!o||i.length>Number(r)?null:BigInt(n+i.padEnd(Number(r),"0"))}function Uo(s){let{connection:t,tools:e}=s,{frame:o,setup:n,standalone:i}=t;if(s.saying)return s.saying;if(o.activity)return o.activity;if(t.isWaiting)return"Waiting for the kernel, which is busy\u2026";if(o.goal!==null)return`Running to generation ${j(o.goal)}\u2026`;if(e.held)return`${e.held.stamp.name}: click to place, < > to rotate, Escape to stop`;if(n.overlay){let{around:r,counts:l,next:a}=o.layers,c=e.pointedCell,h=c?[r,l,a].map(d=>Z(d,c)??0):null;if(h&&l&&s.explains)return us(n.rule,h[0],h[1],h[2]);if(!l||s.stage.viewport.zoom<ht[n.overlay])return"Zoom in to see the overlay"}if(o.ending){let[r,l]=o.ending.map(a=>j(BigInt(a)));return!o.population&&l==="1"?`Died out at generation ${r}`:`Settled at generation ${r}, ${l==="1"?"still":`period ${l}`}`}return o.differing?.some(Boolean)?"Marked cells: \u25A0 alive only here, \u25A1 only in another":n.overlay==="fate"?"\u25CB will be born, \xD7 will die":s.explains?"Point at a cell to see why it changes":!o.population&&e.name==="draw"?"Click or drag on the board to draw":i||n.panes?"":Fo(s)}function Fo({connection:{setup:s}}){let{kind:t,boundary:e}=s.grid,o={"":"Infinite plane",P:"Dead edges",K:"Klein bottle"}[t]??e;return[s.rule.text==="B3/S23"?"":s.ruleName,o==="wrap"?"":o].filter(Boolean).join(" \xB7 ")}function ms(s){let{connection:t,actions:e,tools:o}=s,[n,i]=[m("b"),m("b")],r=m("input",{type:"text",hidden:!0,"aria-label":"Go to generation"}),a=m("button",{type:"button",className:"lw-figure",title:"Click to type a generation, such as 1000 or 2^40"},"Generation ",n);a.onclick=()=>{s.has("generation")&&([r.value,r.hidden,a.hidden]=[String(t.frame.generation),!1,!0],r.focus(),r.select())},r.onblur=()=>{[r.hidden,a.hidden]=[!0,!1]},r.onkeydown=k=>{if(k.key!=="Enter"&&k.key!=="Escape")return;k.preventDefault(),k.stopPropagation();let S=k.key==="Enter"?fs(r.value):void 0;S===null?s.notify({text:"Type a whole number, such as 1000, 1e6 or 2^40.",is_error:!0}):s.notify(null),typeof S=="bigint"&&e.seek(S),a.hidden=!1,a.focus()};let c=m("span",{className:"lw-figure"},"Population ",i),[h,d]=[m("span",{className:"lw-remark"}),m("span",{className:"lw-place"})],u=k=>({bare:!0,hint:k}),g=C("Follow","follow",()=>e.toggleFollow(),u("Keep the pattern in view")),f=[C("Zoom out","zoomOut",()=>e.zoom(.5),u("Zoom out ([)")),C("Zoom in","zoomIn",()=>e.zoom(2),u("Zoom in (])")),C("Fit","fit",()=>e.fit(),u("Fit the pattern (F)")),g],p=C("Full screen","fullscreen",()=>e.toggleFullScreen(),{bare:!0}),y=m("div",{className:"lw-figures"},a,r,c),x=m("div",{className:"lw-corner"},d,...f,p),w=m("div",{className:"lw-status"},y,h,x),v=m("div",{className:"lw-unseen",role:"status"});function b(){let{frame:k,setup:S}=t,[N,M]=[Uo(s),o.pointedCell];O(n,j(k.generation)),O(i,j(k.population)),O(h,N),I(h,"title",N),O(d,M?`row ${M.row}, col ${M.col}`:""),A(c,!S.panes);for(let L of[y,d])A(L,s.has("status"));A(h,s.has("status")||S.overlay||t.isWaiting);let R=!S.grid.kind||t.expect("camera")||s.stage.viewport.zoom<7;for(let L of f)A(L,s.has("zoom")&&(R||s.panel.isOpen));A(p,s.has("fullscreen")),A(w,!h.hidden||s.has("zoom")||s.has("fullscreen")),I(g,"aria-pressed",t.expect("follow"));let F=o.cursor&&M&&`Row ${M.row}, column ${M.col}: ${o.stateAt(M)?"alive":"dead"}.`||`Paused at ${k.generation} with ${k.population} alive.`;O(v,e.isRunning?"Running.":`${F} ${o.hover&&!o.cursor?"":N}`)}return{element:m("div",{},w,v),update:b}}var Jt=1000000n;function gs(s){let{connection:t,actions:e}=s,o=m("div",{className:"lw-graph","aria-hidden":"true",innerHTML:'<svg viewBox="0 -6 1000 106" preserveAspectRatio="none"><path/><path/></svg>'}),[n,i]=o.querySelectorAll("path"),l=m("input",{type:"range",title:"The population so far. Drag to rewind.","aria-label":"Generation"}),a=m("div",{className:"lw-timeline"},o,l),c=()=>t.frame.end<10n**15n;l.onpointerdown=()=>{t.expect("playing")&&e.togglePlay()},l.oninput=()=>{let[{start:d,end:u},g]=[t.frame,BigInt(l.valueAsNumber)];e.seek(c()?g:d+(u-d)*g/Jt)},l.onchange=()=>t.flush();function h(){A(a,s.has("generation"));let{start:d,end:u,graph:g,goal:f}=t.frame,p=t.expect("generation"),y=f!==null&&f<=u&&p===t.frame.generation?f:p,x=(y-d)*Jt/(u-d||1n),[w,v,b]=c()?[d,u,y]:[0n,Jt,x];I(l,"min",w),I(l,"max",v),l.valueAsNumber!==Number(b)&&(l.valueAsNumber=Number(b)),I(l,"aria-valuetext",`${j(y)} of ${j(u)}`);let[k,S]=g,N=k.length>1?k.map((M,R)=>`${M} ${100-S[R]}`).join("L"):"";I(i,"d",N&&`M${N}`),I(n,"d",N&&`M${k[0]} 100L${N}V100z`)}return{element:a,update:h}}function Go(s){return s===null?"max":`${s.toLocaleString("en-US",{notation:"compact",maximumSignificantDigits:3})}/s`}function ws(s){let{actions:t,connection:e}=s,o={play:C("Play","play",()=>t.togglePlay(),{hint:"Play or pause (Enter)"}),back:C("Back","back",()=>t.step(-1),{hint:"One generation back (B)"}),step:C("Step","step",()=>t.step(1),{hint:"One generation on (Space)"}),reset:C("Reset","reset",()=>t.reset(),{hint:"To the start of this run (R)"}),random:C("Random","random",()=>t.random(),{hint:"Start again at random"}),clear:C("Clear","clear",()=>t.clear(),{hint:"Start again on a blank board"})};o.play.classList.add("lw-primary"),o.random.classList.add("lw-apart");let n=m("input",{type:"range",min:0,"aria-label":"Speed"});n.oninput=()=>t.setSpeed(n.valueAsNumber),n.onchange=()=>e.flush();let i=m("span",{className:"lw-reading"}),r=m("div",{className:"lw-speed"},m("span",{},"Speed"),n,i),l=C("Tools","tools",()=>s.panel.toggle(),{hint:"Patterns, rules and more"});l.classList.add("lw-more");let a=m("div",{className:"lw-toolbar"},...Object.values(o),r,l);function c(){for(let[g,f]of Object.entries({...o,speed:r}))A(f,s.has(g));A(l,s.panel.hasTabs),A(a,a.querySelector(":scope > :not([hidden])"));let h=t.isRunning?"Pause":"Play";o.play.getAttribute("aria-label")!==h&&(o.play.setAttribute("aria-label",h),o.play.firstChild?.replaceWith(Dt(t.isRunning?"pause":"play")),O(o.play.lastChild,h)),K(o.back,e.frame.generation>e.frame.start),I(l,"aria-expanded",s.panel.isOpen);let[d,u]=[e.expect("speed"),t.speeds.length-1];I(n,"max",u),n.valueAsNumber!==t.speedNotch&&(n.valueAsNumber=t.speedNotch),n.style.setProperty("--lw-filled",`${100*t.speedNotch/u}%`),I(n,"aria-valuetext",d?`${d} generations a second`:"as fast as possible"),O(i,Go(d))}return{element:a,update:c}}var bs=Math.sqrt(3)/2,[ys,Ko]=[2**-900,200];function Xt([s,t,e,o],n){let[i,r]=[Number(e-s),Number(o-t)];return n?[r+(i-1)/2,i*bs+.3]:[r,i]}function xs(s,t,e){let[o,n]=[s.down+t,s.across+e],[i,r]=[Math.floor(o),Math.floor(n)],[l,a]=[s.row+BigInt(i),s.col+BigInt(r)];return{row:l,col:a,down:o-i,across:n-r,zoom:s.zoom}}function vs(s,t,e,o){let[n,i]=Xt(s,t),r=Math.min(e/n,o/i),[l,a]=[s[0]+s[2]>>1n,s[1]+s[3]>>1n],c=h=>Number(h&1n)/2;return{row:l,col:a,down:c(s[0]+s[2]),across:c(s[1]+s[3]),zoom:r}}var It=class{constructor(t,e,o,n,i){this.grid=e,this.hexagonal=o,this.width=n,this.height=i;let r=e.kind?_(e):[-25n,-40n,25n,40n];this.spot=t&&"zoom"in t?t:vs(t?.box??r,o,n,i),this.leastZoom=e.kind?vs(r,o,n,i).zoom:ys,this.zoom=this.spot.zoom,this.shear=o?-.5:0,this.rowHeight=this.zoom*(o?bs:1)}point(t,e=0,o=0){let n=Number(t.row-this.spot.row)+e-this.spot.down,i=Number(t.col-this.spot.col)+o-this.spot.across+n*this.shear;return[this.width/2+i*this.zoom,this.height/2+n*this.rowHeight]}spotAt(t,e){let o=(e-this.height/2)/this.rowHeight;return xs(this.spot,o,(t-this.width/2)/this.zoom-o*this.shear)}cellAt(t,e){let{row:o,col:n,down:i,across:r}=this.spotAt(t,e),[l,a]=[[0,0],1/0];for(let c of this.hexagonal?[-1,0,1]:[])for(let h of[-1,0,1]){let[d,u]=[c+.5-i,h+.5-r],g=d*d+u*u-d*u;g<a&&([l,a]=[[c,h],g])}return{row:o+BigInt(l[0]),col:n+BigInt(l[1])}}visible(){let t=W(this.grid,this.spotAt(-this.zoom,-this.zoom)),e=W(this.grid,this.spotAt(this.width+this.zoom,this.height+this.zoom));return[t.row,t.col,e.row+1n,e.col+1n]}panned(t,e){return this.#e(this.spotAt(this.width/2-t,this.height/2-e))}zoomed(t,e=this.width/2,o=this.height/2){let n=Math.max(Math.min(this.zoom*t,Ko),ys),i=1-this.zoom/n,[r,l]=[this.width/2,this.height/2];return this.#e({...this.spotAt(r+(e-r)*i,l+(o-l)*i),zoom:n})}#e(t){if(!this.grid.kind)return t;if(t.zoom<=this.leastZoom*1.001)return null;let e=(i,r,l)=>{let a=this.hexagonal?0:Math.min(l/t.zoom,r)/2;return Math.min(Math.max(i,a),r-a)},o=e(Number(t.row)+t.down,this.grid.height,this.height),n=e(Number(t.col)+t.across,this.grid.width,this.width);return xs({row:0n,col:0n,down:0,across:0,zoom:t.zoom},o,n)}};var Vo=6,[ks,Wo]=[3.5,8],qo=1e3,dt=document.createElement("canvas");function Ms(s,t,e,o){let{context:n,viewport:i,width:r,height:l}=s;n.clearRect(0,0,r,l);let a=i.hexagonal&&s.size>=Vo,[c,h,d,u]=i.visible(),g=new Path2D;if(a){let[p,y]=[Number(d-c),Number(u-h)],x={top:c,left:h,rows:p,cols:y,shift:0,values:new Uint8Array};s.eachCell(x,(w,v,b)=>s.traceAt(g,v,b))}i.grid.kind?s.fill(a?g:s.boxPath(_(i.grid)),E):(n.fillStyle=s.palette[E],n.fillRect(0,0,r,l)),a&&!t.shift?Jo(s,t):Yo(s,t);for(let{cells:p,state:y}of e){let x=[];for(let w=0;w<p.length;w+=2)x.push({row:p[w],col:p[w+1]});s.fill(s.cellsPath(x),qt(y,o))}let f=Math.min((i.zoom-ks)/(Wo-ks),1);f>0&&i.hexagonal?s.stroke(g,Wt,1/s.ratio,[],f):f>0&&Xo(s,f)}function Zo(s){let t=0;return s.every(e=>!e||++t<qo)}function Yo(s,t){let{context:e,viewport:o}=s,n=Math.ceil(-Math.log2(s.size*2**t.shift)-1e-6),i=n>0?os(t,n):t,{firstRow:r,stopRow:l,firstCol:a,stopCol:c}=s.crop(i),[h,d]=[l-r,c-a];if(h<=0||d<=0)return;let u=new ImageData(d,h),[g,f,p]=[new Uint32Array(u.data.buffer),s.pixelPalette,i.values];f[E]=0;for(let S=0,N=0;S<h;S++){let M=(r+S)*i.cols+a;for(let R=M;R<M+d;R++)g[N++]=f[p[R]]}let y=i.shift&&Zo(g);(dt.width!==d||dt.height!==h)&&Object.assign(dt,{width:d,height:h}),at(dt).putImageData(u,0,0);let x=2**i.shift,[w,v]=s.point({row:i.top,col:i.left},r*x,a*x),[b,k]=[s.size*x,o.rowHeight*s.ratio*x];e.imageSmoothingEnabled=!1;for(let S of y?[0,1,2,3]:[0]){let[N,M]=[(S&1)*s.ratio,(S>>1)*s.ratio];e.setTransform(b,0,o.shear*b,k,w+N,v+M),e.drawImage(dt,0,0)}e.resetTransform()}function Jo(s,t){let e=new Map;s.eachCell(t,(o,n,i)=>{let r=t.values[o];if(r===E)return;let l=e.get(r)??new Path2D;s.traceAt(l,n,i),e.set(r,l)});for(let[o,n]of e)s.fill(n,o)}function Xo(s,t){let{context:e,size:o}=s,[n,i,r,l]=s.viewport.visible(),[a,c]=s.point({row:n,col:i}),[h,d]=[Number(r-n),Number(l-i)],[u,g]=[Math.round(a),Math.round(c)],[f,p]=[Math.round(a+d*o)-u,Math.round(c+h*o)-g];Object.assign(e,{fillStyle:s.palette[Wt],globalAlpha:t});for(let y=0;y<=h;y++)e.fillRect(u,Math.round(c+y*o),f,1);for(let y=0;y<=d;y++)e.fillRect(Math.round(a+y*o),g,1,p);e.globalAlpha=1}function Cs(s,t){let e=s.boxPath(t);s.fill(e,rt,.13),s.stroke(e,E,2),s.stroke(e,D,2,[5,4])}function As(s,{box:t,cells:e}){s.fill(s.boxPath(t),q,.07),s.fill(s.cellsPath(e),q,.75),s.stroke(s.boxPath(t),q,1,[4,4])}function Ss(s,t,e){let o=s.cellsPath([t]);e&&s.stroke(o,E,4.5),(e||s.viewport.zoom>=4)&&s.stroke(o,e?V:rt,e?2.5:1.5)}function Ns(s,t,{neighborhood:e}){let[o,n]=[e.length>>1,e[0].length>>1],i=e.flatMap((l,a)=>l.flatMap((c,h)=>c?gt(s.viewport.grid,$(t,a-o,h-n))??[]:[])),r=s.cellsPath(i);s.fill(r,V,.16),s.stroke(r,V,1)}var[Qo,tn,en,sn]=[10,220,160,64],on=[80,50],[nn,rn,ln]=[130,260,190];function an(s){let t=self===top?innerHeight:outerHeight-nn;return Math.min(Math.max(t-rn-(s?ln:0),s?230:320),1100)}var Qt=class{canvas=m("canvas",{tabIndex:0,role:"application"});caption=m("figcaption");element=m("figure",{},this.canvas);ageing=new Mt;last},Bt=class{element=m("div",{className:"lw-stage"});width=0;height=0;room={width:0,height:0};#e;constructor(t){this.#e=t;let{panes:e}=t.connection.setup;this.panes=(e??[null]).map(()=>new Qt);for(let{element:o,caption:n}of this.panes)e&&o.prepend(n),this.element.append(o)}get viewport(){let{connection:t}=this.#e,{grid:e,rule:o}=t.setup;return new It(t.expect("camera"),e,o.hexagonal,this.width,this.height)}#t(){let{connection:t,isFullScreen:e}=this.#e,{grid:o,rule:n,cellSize:i,overlay:r}=t.setup,l=Math.max(Math.min(this.panes.length,Math.floor(this.room.width/tn)),1),a=(this.room.width-Qo*(l-1))/l,c=e?this.room.height/Math.ceil(this.panes.length/l)-(this.panes.length>1?36:0):an(r==="convolution"),[h,d]=o.kind?Xt(_(o),n.hexagonal):on,u=Math.min(c/d,e?1/0:sn),g=o.kind&&i&&!e?i:u,f=Math.min(a/h,g),p=o.kind&&!t.expect("camera"),y=!p&&(e||!(o.kind&&i)),x=v=>Math.max(Math.floor(v*devicePixelRatio+.01),1)/devicePixelRatio;this.width=x(y?a:Math.max(h*f,8));let w=p?8:e?c:en;this.height=x(Math.max(d*f,w))}paint(t){if(!this.room.width)return;this.#t();let{connection:e,tools:o,explains:n}=this.#e,{setup:i,frame:r}=e,{viewport:l}=this;this.panes.forEach((a,c)=>{let h=w=>r.layers[c?`${w}@${c}`:w],[d,u]=[h("cells"),h("differs")],g=i.panes?.[c].rule??i.rule;a.last?.cells!==d&&(a.last={cells:d,tones:a.ageing.tones(d,h("before"),r.generation,g,n)}),this.#n(a.canvas);let f=new Ct(a.canvas,l,t);Ms(f,a.last.tones,e.ink,g.states),u&&rs(f,u,d),i.overlay&&is(f,i.overlay,r,a.last.tones);let[p,y,x]=[o.selection,o.ghost,o.pointedCell];p&&Cs(f,p),y?As(f,y):x&&n&&Ns(f,x,g),x&&(o.cursor||!y&&(n||o.name==="draw"))&&Ss(f,x,!!o.cursor||n),this.#o(a,c)})}#n(t){let[e,o]=[this.width,this.height].map(n=>Math.round(n*devicePixelRatio));t.width===e&&t.height===o&&t.style.width||(Object.assign(t,{width:e,height:o}),Object.assign(t.style,{width:`${this.width}px`,height:`${this.height}px`}),this.#e.reportSize())}#o(t,e){let{setup:o,frame:n}=this.#e.connection,i=o.panes?.[e].label;if(I(t.canvas,"aria-label",`${i??"Life board"}. Press ? for the keys.`),i===void 0)return;let r=[i,`${j(BigInt(n.populations?.[e]??0))} alive`],l=n.differing?.[e];e&&typeof l=="number"&&r.push(`${j(l)} different`),O(t.caption,r.join(" \xB7 ")),t.caption.style.width=`${this.width}px`}};var Is=4*2**20,Rt=class{#e;constructor(t,e){this.#e=t;let{root:o}=t;document.addEventListener("paste",n=>this.#t(n),{signal:e,capture:!0});for(let n of["dragenter","dragover","dragleave","drop"])o.addEventListener(n,i=>this.#n(i),{signal:e})}#t(t){let e=this.#e.root.querySelector(":focus");!e||e.matches("textarea, input:not([type=range])")||(t.preventDefault(),t.stopPropagation(),this.#o(t.clipboardData))}#n(t){this.#e.canEditWithPython&&(t.preventDefault(),t.stopPropagation(),this.#e.root.classList.toggle("lw-dropping",["dragenter","dragover"].includes(t.type)),t.type==="drop"&&this.#o(t.dataTransfer))}#o(t){if(!t||!this.#e.canEditWithPython)return;let e=t.getData("text/plain");this.open(t.files[0]&&!(e&&t.files[0].type.startsWith("image/"))?t.files[0]:new Blob([e]))}async open(t){let e=this.#e,o=0,n;do{let i=await t.slice(o,o+Is).arrayBuffer().catch(()=>null);if(!i)return e.notify({text:"That cannot be read. Is it a folder?",is_error:!0});n=await e.connection.request({type:"upload",offset:o,size:t.size},[i]),o+=Is}while(n&&o<t.size);n?.source&&e.tools.pickUp(n),e.focusBoard()}#s(t){return this.#e.connection.request({type:"export",format:"rle",...t})}copy(t){return this.#i(this.#s({selected:t}),"Copied as RLE.")}cut(){this.#e.tools.selection&&this.#i(this.#s({selected:!0,cut:!0}),"Cut as RLE.")}copyAsPython(){return this.#i(this.#s({format:"python"}),"Copied. Paste it into a cell to rebuild this board.")}async#i(t,e){let o=t.then(n=>n?new Blob([n],{type:"text/plain"}):Promise.reject());o.catch(()=>{});try{await navigator.clipboard.write([new ClipboardItem({"text/plain":o})]),this.#e.say(e)}catch{let n=await t;n&&this.#e.notify({text:"The browser would not copy this. Copy it from here:"},n)}}async download(){let t=await this.#s({});if(!t)return;let e=URL.createObjectURL(new Blob([t],{type:"text/plain"}));m("a",{href:e,download:"pattern.rle"}).click(),setTimeout(()=>URL.revokeObjectURL(e),6e4)}};function Bs(s,t,e){let{tools:o,actions:n,stage:i,connection:r}=s,l=new Map,a=null,c=null,h=w=>{let{left:v,top:b,width:k,height:S}=t.getBoundingClientRect();return[(w.clientX-v)*i.width/k,(w.clientY-b)*i.height/S]},d=w=>i.viewport.cellAt(...w),u=()=>{c&&(a=o.press(d(c))),c=null};function g(w){if(w.button===2)return;w.button===1&&w.preventDefault(),t.focus({preventScroll:!0}),t.setPointerCapture(w.pointerId);let v=h(w);l.set(w.pointerId,v),[o.hover,o.cursor]=[d(v),null],l.size>1||w.button===1||w.shiftKey||o.name==="pan"?(o.letGo(),[a,c]=["pan",null]):(c=v,w.pointerType!=="touch"&&u()),s.refresh()}function f(w){let[v,b]=[h(w),l.get(w.pointerId)],k=(M,R)=>Math.hypot(M[0]-R[0],M[1]-R[1]);if(b&&l.set(w.pointerId,v),c&&k(c,v)>6&&u(),b&&a==="pan"&&s.canLookAround){let M=[...l].find(([L])=>L!==w.pointerId)?.[1],R=M?.5:1,[z,F]=[(v[0]-b[0])*R,(v[1]-b[1])*R];if(n.aim(i.viewport.panned(z,F)),M&&k(b,M)){let L=k(v,M)/k(b,M);n.aim(i.viewport.zoomed(L,(v[0]+M[0])/2,(v[1]+M[1])/2))}}let[S,N]=[d(v),o.hover];S.row===N?.row&&S.col===N.col||([o.hover,o.cursor]=[S,null],b&&a!=="pan"&&a?.move?.(S),s.refresh())}function p(w){!l.delete(w.pointerId)||l.size||(w.type==="pointerup"&&u(),a!=="pan"&&a?.release?.(),[a,c]=[null,null],r.flush(),s.refresh())}function y(w){if(!t.matches(":focus")||!s.canLookAround)return;let v=w.deltaY*(w.deltaMode?30:1);if(v>0&&!r.expect("camera")&&!w.ctrlKey)return;w.preventDefault(),w.stopPropagation();let b=Math.max(Math.min(-v/(w.ctrlKey?70:300),1),-1);n.aim(i.viewport.zoomed(2**b,...h(w)))}function x(w){w.pointerType!=="touch"&&(o.hover=null),s.refresh()}t.addEventListener("pointerdown",g,{signal:e}),t.addEventListener("pointermove",f,{signal:e}),t.addEventListener("pointerup",p,{signal:e}),t.addEventListener("pointercancel",p,{signal:e}),t.addEventListener("pointerleave",x,{signal:e}),t.addEventListener("wheel",y,{signal:e,passive:!1}),t.addEventListener("mousedown",w=>w.shiftKey&&w.stopPropagation(),{signal:e})}var cn=.02,hn=0,Tt=class{hover=null;cursor=null;held=null;state=1;#e="draw";#t=null;#n=!1;#o=null;#s;#i;constructor(t){this.#s=t,this.#i=t.connection}get name(){if(this.held)return"stamp";let t=this.#e!=="select"||!this.#i.standalone;return this.#i.setup.editable?t?this.#e:"draw":"pan"}choose(t){[this.#e,this.held,this.#o]=[t,null,null],t==="draw"&&this.select(null),this.#s.refresh()}get#r(){return this.#i.setup.grid}get pointedCell(){let t=this.cursor??this.hover;return t&&Pt(this.#r,t)?t:null}get selection(){return this.#o&&this.cursor?$t(this.#o,this.cursor):this.#i.expect("selection")}select(t){this.#o=null,(t||this.selection)&&this.#i.stream({type:"select",box:t},{selection:t})}selectAll(){this.choose("select");let t=this.#r.kind?{selection:_(this.#r)}:{};this.#i.send({type:"select",all:!0},t)}pickUp(t){this.select(null),this.held={stamp:t,turn:H.none},this.#s.notify(null)}get ruleOffer(){let{rule:t,ruleName:e,namedRules:o={}}=this.#i.setup,{stamp:n,keepsRule:i}=this.held??{};if(!n?.rule||i||n.rule===t.text||t.isFunction)return null;let r=Object.keys(o).find(c=>o[c]===n.rule)??n.rule,l={type:"set",name:"rule",value:n.rule};return{text:`${n.name} was made for the rule ${r}. This board runs ${e}.`,offer:`Switch to ${r}`,accept:l}}letGo(){[this.#n,this.#t]=[!1,null]}cancel(){let t=!!(this.held||this.selection||this.cursor);return this.#n?this.letGo():this.held?this.held=null:this.selection?this.select(null):this.cursor=null,t}turn(t){let e=this.#i.setup.rule.hexagonal?ne(t):t;this.held?this.held.turn=ie(this.held.turn,e):this.move(0,0,e),this.#s.refresh()}move(t,e,o=H.none){!this.selection||this.#n||this.#i.send({type:"move",down:t,across:e,...o})}get ghost(){let t=this.pointedCell;return this.#t??(this.held&&t?this.#c(t,this.held):null)}#c(t,{stamp:e,turn:o}){let n=[BigInt(e.rows),BigInt(e.cols)],[i,r]=o.transposed?n.reverse():n,[l,a]=[t.row-i/2n,t.col-r/2n];this.#r.kind==="P"&&([l,a]=this.#l(l,a,i,r));let c=re(e.cells,Number(e.rows),Number(e.cols),o),h=[];for(let d=0;d<c.length;d+=2){let u=gt(this.#r,$({row:l,col:a},c[d],c[d+1]));u&&h.push(u)}return{box:[l,a,l+i,a+r],cells:h}}#l(t,e,o,n){let[,,i,r]=_(this.#r);return this.#r.kind?[st(t,0n,i-o),st(e,0n,r-n)]:[t,e]}stateAt(t){for(let{cells:e,state:o}of this.#i.ink.reverse())for(let n=0;n<e.length;n+=2)if(e[n]===t.row&&e[n+1]===t.col)return o;return Z(this.#i.frame.layers.cells,t)??0}press(t){let{selection:e}=this;if(this.#i.expect("follow")&&this.#i.expect("playing")&&this.#s.actions.aim(this.#s.stage.viewport.spot),this.name==="stamp")return{release:()=>this.#h()};if(this.name==="draw")return this.#a(t);if(e&&X(e,t))return this.#d(e,t);let o=W(this.#r,t);return this.select(null),{move:n=>this.select($t(o,W(this.#r,n)))}}pressAtCursor(){let{cursor:t,selection:e}=this;!t||this.name==="pan"||(this.name!=="select"?this.press(t).release?.():this.#o?this.select(e):this.#o=t,this.#i.flush())}#h(){let{ghost:t,held:e}=this;if(!t||!e)return;let[o,n]=t.box,i=[{cells:t.cells.flatMap(({row:r,col:l})=>[r,l]),state:1}];this.#i.send({type:"stamp",source:e.stamp.source,top:o,left:n,...e.turn},{ink:i})}#a(t){if(this.#s.stage.viewport.zoom<cn)return this.#s.notify({text:"Zoom in to draw: a pixel covers many cells here."}),{};let e=Math.min(this.state,this.#i.setup.rule.states-1),[o,n]=[this.stateAt(t)===e?0:e,++hn],i=l=>{let c=l.filter(h=>Pt(this.#r,h)).flatMap(({row:h,col:d})=>[h,d]);c.length&&this.#i.stream({type:"draw",stroke:n,state:o,cells:c},{ink:[{cells:c,state:o}]})};this.#i.expect("playing")&&this.#i.hold();let r=t;return i([t]),{move:l=>{i(oe(r,l)),r=l}}}#d(t,e){let[o,n,i,r]=t,l=this.#i.frame.layers.cells,a=[];l?.values.forEach((d,u)=>{if(!d||l.shift||a.length>2e4)return;let g={row:l.top,col:l.left},f=$(g,Math.floor(u/l.cols),u%l.cols);X(t,f)&&a.push(f)});let[c,h]=[0n,0n];return this.#n=!0,{move:({row:d,col:u})=>{if(!this.#n)return;let[g,f]=this.#l(o+d-e.row,n+u-e.col,i-o,r-n);[c,h]=[g-o,f-n],this.#t={box:[g,f,i+c,r+h],cells:a.map(p=>({row:p.row+c,col:p.col+h}))}},release:()=>{let d=this.#t;if(this.letGo(),!d||!(c||h))return;let u=[a,d.cells].map((g,f)=>({cells:g.flatMap(({row:p,col:y})=>[p,y]),state:f}));this.#i.send({type:"move",down:c,across:h},{selection:d.box,ink:u})}}}};var dn=3e3,pt=class{root=m("div",{className:"life-widget",role:"group","aria-label":"Game of Life"});notice=null;saying="";#e={isVisible:!1,width:0,height:0,dark:!1};#t=!1;#n;#o;constructor(t,e,o){this.#n=e,this.connection=t,this.actions=new bt(this),this.tools=new Tt(this),this.stage=new Bt(this),this.clipboard=new Rt(this,o),this.panel=new Nt(this);let[n,...i]=[ws,Ke,gs,ms,Ve].map(l=>l(this));this.#o=[n,...i,this.panel];let r=m("div",{className:"lw-main"},this.stage.element,...i.map(l=>l.element));this.root.append(n.element,m("div",{className:"lw-body"},r,this.panel.element)),e.append(this.root);for(let{canvas:l}of this.stage.panes)Bs(this,l,o);qe(this,o),this.#s(o),this.#i()}#s(t){let{connection:e,stage:o,root:n}=this,i=()=>{this.#e.dark=Xe(this.#n),e.reviewViewers(),this.refresh()},r=new ResizeObserver(([{contentRect:h}])=>{o.room=h,i()}),l=new IntersectionObserver(h=>{this.#e.isVisible=h[h.length-1].isIntersecting,i()});r.observe(o.element),l.observe(n),e.viewers.add(this.#e),e.addEventListener("change",()=>this.refresh(),{signal:t}),document.addEventListener("visibilitychange",i,{signal:t}),addEventListener("resize",i,{signal:t}),ts(i,t);let a=h=>{h.target.closest("[aria-disabled=true]")&&h.stopPropagation()};n.addEventListener("click",a,{signal:t,capture:!0});let c=()=>{!n.matches(":focus-within")&&getSelection()?.isCollapsed&&this.focusBoard()};n.addEventListener("click",c,{signal:t}),t.addEventListener("abort",()=>{r.disconnect(),l.disconnect(),e.viewers.delete(this.#e),e.reviewViewers(),n.remove()})}has(t){return this.connection.setup.controls.includes(t)}get canEditWithPython(){return this.connection.setup.editable&&!this.connection.standalone}get canExport(){return!this.connection.setup.panes&&(this.connection.standalone?.hasCells??!0)}get canLookAround(){return this.has("zoom")||!this.connection.setup.grid.kind}get explains(){return![null,"objects"].includes(this.connection.setup.overlay)}get isFullScreen(){return this.root.matches(":fullscreen")}reportSize(){Object.assign(this.#e,{width:this.stage.width,height:this.stage.height}),this.connection.reviewViewers()}notify(t,e){this.notice=t&&{notice:t,toCopy:e},this.refresh()}say(t){this.saying=t,this.refresh(),setTimeout(()=>{this.saying===t&&(this.saying=""),this.refresh()},dn)}focusBoard(){this.stage.panes[0].canvas.focus({preventScroll:!0}),this.refresh()}leave(){let t=this.root.closest("[tabindex]");for(let{canvas:e}of this.stage.panes)e.blur();t?.focus({preventScroll:!0})}refresh(){this.#t||(this.#t=!0,requestAnimationFrame(()=>{this.#t=!1,this.#i()}))}#i(){let{setup:t,frame:e}=this.connection,o=t.palettes[Number(this.#e.dark)],{root:n}=this,i=this.isFullScreen?it(o[E])<.5:this.#e.dark;n.classList.toggle("lw-dark",i),this.connection.standalone&&(this.tools.held=null),n.style.setProperty("--lw-mark",o[V]),I(n,"data-tool",this.tools.name==="pan"&&!this.canLookAround?"none":this.tools.name),this.stage.paint(o);for(let r of this.#o)r.update();this.stage.room.width&&I(n,"data-generation",e.generation)}};function pn(){let s;return{initialize({model:t}){return s=new Q(t),()=>s?.close()},render({model:t,el:e}){let o=new AbortController;return s??=new Q(t),new pt(s,e,o.signal),()=>o.abort()}}}function Sl(s,t,e){let o={_setup:t,_frame:Uint8Array.from(atob(e),i=>i.charCodeAt(0))},n={get:i=>o[i],on(){},send(){}};new pt(new Q(n,!0),s,new AbortController().signal)}export{pn as default,Sl as showSaved};
/* The icons are Lucide's.

ISC License

Copyright (c) 2026 Lucide Icons and Contributors

Permission to use, copy, modify, and/or distribute this software for any
purpose with or without fee is hereby granted, provided that the above
copyright notice and this permission notice appear in all copies.

THE SOFTWARE IS PROVIDED "AS IS" AND THE AUTHOR DISCLAIMS ALL WARRANTIES
WITH REGARD TO THIS SOFTWARE INCLUDING ALL IMPLIED WARRANTIES OF
MERCHANTABILITY AND FITNESS. IN NO EVENT SHALL THE AUTHOR BE LIABLE FOR
ANY SPECIAL, DIRECT, INDIRECT, OR CONSEQUENTIAL DAMAGES OR ANY DAMAGES
WHATSOEVER RESULTING FROM LOSS OF USE, DATA OR PROFITS, WHETHER IN AN
ACTION OF CONTRACT, NEGLIGENCE OR OTHER TORTIOUS ACTION, ARISING OUT OF
OR IN CONNECTION WITH THE USE OR PERFORMANCE OF THIS SOFTWARE.

---

The following Lucide icons are derived from the Feather project:

airplay, alert-circle, alert-octagon, alert-triangle, aperture, arrow-down-circle, arrow-down-left, arrow-down-right, arrow-down, arrow-left-circle, arrow-left, arrow-right-circle, arrow-right, arrow-up-circle, arrow-up-left, arrow-up-right, arrow-up, at-sign, calendar, cast, check, chevron-down, chevron-left, chevron-right, chevron-up, chevrons-down, chevrons-left, chevrons-right, chevrons-up, circle, clipboard, clock, code, columns, command, compass, corner-down-left, corner-down-right, corner-left-down, corner-left-up, corner-right-down, corner-right-up, corner-up-left, corner-up-right, crosshair, database, divide-circle, divide-square, dollar-sign, download, external-link, feather, frown, hash, headphones, help-circle, info, italic, key, layout, life-buoy, link-2, link, loader, lock, log-in, log-out, maximize, meh, minimize, minimize-2, minus-circle, minus-square, minus, monitor, moon, more-horizontal, more-vertical, move, music, navigation-2, navigation, octagon, pause-circle, percent, plus-circle, plus-square, plus, power, radio, rss, search, server, share, shopping-bag, sidebar, smartphone, smile, square, table-2, tablet, target, terminal, trash-2, trash, triangle, tv, type, upload, x-circle, x-octagon, x-square, x, zoom-in, zoom-out

The MIT License (MIT) (for the icons listed above)

Copyright (c) 2013-present Cole Bemis

Permission is hereby granted, free of charge, to any person obtaining a copy
of this software and associated documentation files (the "Software"), to deal
in the Software without restriction, including without limitation the rights
to use, copy, modify, merge, publish, distribute, sublicense, and/or sell
copies of the Software, and to permit persons to whom the Software is
furnished to do so, subject to the following conditions:

The above copyright notice and this permission notice shall be included in all
copies or substantial portions of the Software.

THE SOFTWARE IS PROVIDED "AS IS", WITHOUT WARRANTY OF ANY KIND, EXPRESS OR
IMPLIED, INCLUDING BUT NOT LIMITED TO THE WARRANTIES OF MERCHANTABILITY,
FITNESS FOR A PARTICULAR PURPOSE AND NONINFRINGEMENT. IN NO EVENT SHALL THE
AUTHORS OR COPYRIGHT HOLDERS BE LIABLE FOR ANY CLAIM, DAMAGES OR OTHER
LIABILITY, WHETHER IN AN ACTION OF CONTRACT, TORT OR OTHERWISE, ARISING FROM,
OUT OF OR IN CONNECTION WITH THE SOFTWARE OR THE USE OR OTHER DEALINGS IN THE
SOFTWARE.
*/
