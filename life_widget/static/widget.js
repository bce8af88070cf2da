function Rs(s){return Object.entries(s.layers).filter(([e])=>e.startsWith("cells")).map(([,e])=>{let o=0;for(let n of e?.values??[])o+=e?.shift?n/15:n&&1/n;return o/(e?.values.length||1)})}var pt=class{#e=[];#t=-1/0;delay(t,e){let o=Rs(t);if(o.some((n,i)=>Math.abs(n-this.#e[i])>.1)){if(e<this.#t+350)return this.#t+350-e;this.#t=e}return this.#e=o,0}};var ut=class{sent=[];#e=null;isHolding=!1;#t=0;#n;constructor(t){this.#n=t}get pending(){return this.#e?[...this.sent,this.#e]:this.sent}send(t,e={},o=void 0){(!this.isHolding||!["tick","sync"].includes(t.type))&&this.flush();let n={...t,n:++this.#t};return this.sent.push({message:n,expected:e,sentAt:performance.now()}),this.#n(n,o),n.n}stream(t,e){let o=this.#e;if(o?.message.type!==t.type||o.message.stroke!==t.stroke)this.flush();else if(t.cells){let n=[...o.message.cells,...t.cells];[t,e]=[{...t,cells:n},{ink:[{cells:n,state:t.state}]}]}this.#e={message:t,expected:e,sentAt:1/0},this.#o()}flush(){let t=this.#e;this.#e=null,t&&this.send(t.message,t.expected)}acknowledge(t){this.sent=this.sent.filter(({message:e})=>e.n>t),this.#o()}#o(){this.isHolding||this.sent.some(({message:t})=>t.type===this.#e?.message.type)||this.flush()}};var Es=16.666666666666668,ft=class{#e;#t=0;#n=-1/0;#o;#s;constructor(t,e){this.#o=t,this.#s=e}review(){clearTimeout(this.#e);let{speed:t,inFlight:e}=this.#o(),o=performance.now();if(!t){this.#t=0;return}let n=Math.max(1e3/t,Es);this.#t=Math.min(this.#t,this.#n+n);let i=e<3?this.#t:this.#n+1e3;this.#e=setTimeout(()=>{this.#n=performance.now(),this.#t=(this.#n-this.#t>n?this.#n:this.#t)+n,this.#s(),this.review()},Math.min(Math.max(i-o,0),2**30))}stop(){clearTimeout(this.#e)}};var Qt=s=>s.map(BigInt);function Ls(s,t,e){if(e===64)return new Float64Array(s.slice().buffer);let o=new Uint8Array(t),n=(1<<e)-1;for(let i=0;i<s.length;i++)for(let r=s[i],l=i*8/e;r;r>>=e)o[l++]=r&n;return o}function Rt(s){let t=ArrayBuffer.isView(s)?new Uint8Array(s.buffer,s.byteOffset,s.byteLength):new Uint8Array(s),e=4+new DataView(t.buffer,t.byteOffset).getUint32(0,!0),o=JSON.parse(new TextDecoder().decode(t.subarray(4,e)));if(o.version!==1)throw new Error(`Unknown frame version ${o.version}`);let n={};for(let{name:l,top:a,left:c,rows:h,cols:d,bits:p,shift:f}of o.layers){let u=e+Math.ceil(h*d*p/8),m=Ls(t.subarray(e,u),h*d,p);n[l]={top:BigInt(a),left:BigInt(c),rows:h,cols:d,shift:f,values:m},e=u}for(let l of["generation","population","start","end","goal"])o[l]=o[l]===null?null:BigInt(o[l]);let{camera:i,selection:r}=o;return i?.box?i.box=Qt(i.box):i&&Object.assign(i,{row:BigInt(i.row),col:BigInt(i.col)}),{...o,selection:r?Qt(r):null,layers:n}}function te(s){return JSON.parse(JSON.stringify(s,(e,o)=>typeof o=="bigint"?String(o):o))}function Z(s,{row:t,col:e}){if(!s||s.shift)return;let[o,n]=[Number(t-s.top),Number(e-s.left)];return o>=0&&n>=0&&o<s.rows&&n<s.cols?s.values[o*s.cols+n]:void 0}function $(s,{top:t,left:e,rows:o,cols:n}){let i=new Uint8Array(o*n),[r,l]=[Number(s.top-t),Number(s.left-e)],[a,c]=[Math.max(l,0),Math.min(l+s.cols,n)];for(let h=Math.max(r,0);h<Math.min(r+s.rows,o)&&a<c;h++){let d=(h-r)*s.cols-l;i.set(s.values.subarray(d+a,d+c),h*n+a)}return i}var et=(s,t)=>(s%t+t)%t;function ee(s,t,e,o){return s.twists[o]?e%2?(o?s.height:s.width)-1-t-s.shifts[o]:t:t+e*s.shifts[o]}function Et(s,t,e){let{height:o,width:n,kind:i}=s,[r,l]=[Math.floor(t/o),Math.floor(e/n)];if(!r&&!l)return[t,e];if(i==="P")return null;if(i==="S"){let h=et(r%2?-1-t:t,o),d=et(l%2?-1-e:e,n);return(r+l)%2?[d,h]:[h,d]}let a=ee(s,e,r,0),c=ee(s,et(t,o),Math.floor(a/n),1);return[et(c,o),et(a,n)]}var P=({row:s,col:t},e,o)=>({row:s+BigInt(e),col:t+BigInt(o)});function mt(s,t){if(!s.kind)return t;let e=Et(s,Number(t.row),Number(t.col));return e&&{row:BigInt(e[0]),col:BigInt(e[1])}}var _=s=>[0n,0n,BigInt(s.height),BigInt(s.width)],X=([s,t,e,o],{row:n,col:i})=>n>=s&&n<e&&i>=t&&i<o,Lt=(s,t)=>!s.kind||X(_(s),t),st=(s,t,e)=>s>e?e>t?e:t:s<t?t:s;function W(s,t){if(!s.kind)return t;let[,,e,o]=_(s);return{row:st(t.row,0n,e-1n),col:st(t.col,0n,o-1n)}}function $t(s,t){let[e,o]=s.row<t.row?[s.row,t.row]:[t.row,s.row],[n,i]=s.col<t.col?[s.col,t.col]:[t.col,s.col];return[e,n,o+1n,i+1n]}function se(s,t){let[e,o]=[Number(t.row-s.row),Number(t.col-s.col)],n=Math.max(Math.abs(e),Math.abs(o));return Array.from({length:n},(i,r)=>P(s,Math.round(e*(r+1)/n),Math.round(o*(r+1)/n)))}var F={none:{transposed:!1,flipRows:!1,flipCols:!1},right:{transposed:!0,flipRows:!1,flipCols:!0},left:{transposed:!0,flipRows:!0,flipCols:!1},mirror:{transposed:!1,flipRows:!1,flipCols:!0},upend:{transposed:!1,flipRows:!0,flipCols:!1}};function oe({transposed:s,flipRows:t}){let e=s||t;return{transposed:!s,flipRows:e,flipCols:e}}function ne(s,t){let[e,o]=t.transposed?[s.flipCols,s.flipRows]:[s.flipRows,s.flipCols];return{transposed:s.transposed!==t.transposed,flipRows:e!==t.flipRows,flipCols:o!==t.flipCols}}function ie(s,t,e,o){let[n,i]=o.transposed?[e,t]:[t,e],r=[];for(let l=0;l<s.length;l+=2){let[a,c]=o.transposed?[s[l+1],s[l]]:[s[l],s[l+1]];r.push(o.flipRows?n-1-a:a,o.flipCols?i-1-c:c)}return r}var wt=1024;function ot(s,t,e){let[o,n]=[s.top-BigInt(e),s.left-BigInt(e)],i={top:o,left:n,rows:s.rows+2*e,cols:s.cols+2*e},r=$(s,i);for(let l=0;t.kind&&l<i.rows;l++){let a=l>=e&&l<i.rows-e;for(let c=0;c<i.cols;c+=a&&c===e-1?s.cols+1:1){let h=Et(t,l-e,c-e);h&&(r[l*i.cols+c]=s.values[h[0]*s.cols+h[1]])}}return{...i,shift:0,values:r}}function le(s,t,e){let[o,n,i]=[s.rows-2,s.cols-2,s.values],r=new e(o*n);for(let l=0;l<o;l++)for(let a=0,c=l*s.cols,h=0;a<s.cols;a++,c++)h=h<<1&438,i[c]===1&&(h|=64),i[c+s.cols]===1&&(h|=8),i[c+2*s.cols]===1&&(h|=1),a>=2&&(r[l*n+a-2]=t[h]);return{top:s.top+1n,left:s.left+1n,rows:o,cols:n,shift:0,values:r}}function Pt(s,t){let[e,o]=[(t.length-3)/2,(t[0].length-3)/2],n=new Float64Array(512).map((i,r)=>{let l=0;for(let a=0;a<9;a++){let c=t[Math.floor(a/3)+e]?.[a%3+o]??0;l+=r>>8-a&1?c:0}return l});return le(s,n,Float64Array)}var re=new WeakMap;function gt(s,t){let e=re.get(t)??Uint8Array.from(t.table??"",Number);re.set(t,e);let o=le(s,e,Uint8Array);if(t.states>2){let n=$(s,o);for(let i=0;i<n.length;i++)(n[i]>1||n[i]&&!o.values[i])&&(o.values[i]=(n[i]+1)%t.states)}return o}function nt(s){let[t,e,o,n]=[s.rows,-1,s.cols,-1];for(let a=0,c=0;a<s.rows;a++)for(let h=0;h<s.cols;h++,c++)s.values[c]&&(a<t&&(t=a),h<o&&(o=h),h>n&&(n=h),e=a);let[i,r]=e<0?[0,0]:[e-t+1,n-o+1],l={top:s.top+BigInt(t),left:s.left+BigInt(o),rows:i,cols:r};return{...l,shift:0,values:$(s,l)}}function ae(s,t,e){return t.kind?gt(ot(s,t,1),e):nt(gt(ot(s,t,2),e))}function ce(s,t,e,o){let{top:n,left:i,rows:r,cols:l}=s;!t.kind&&!r&&([n,i]=e);for(let c=0;!t.kind&&c<e.length;c+=2){let[h,d]=[Number(e[c]-n),Number(e[c+1]-i)];if([r,l]=[Math.max(r,h+1)-Math.min(h,0),Math.max(l,d+1)-Math.min(d,0)],[n,i]=[h<0?e[c]:n,d<0?e[c+1]:i],Math.max(r,l)>Math.max(wt,s.rows,s.cols))return null}let a=$(s,{top:n,left:i,rows:r,cols:l});for(let c=0;c<e.length;c+=2){let[h,d]=[Number(e[c]-n),Number(e[c+1]-i)];h>=0&&d>=0&&h<r&&d<l&&(a[h*l+d]=o)}return{top:n,left:i,rows:r,cols:l,shift:0,values:a}}function Ps(s,t){if(t===2)return s?"o":"b";if(!s)return".";let e=Math.floor((s-1)/24);return(e?String.fromCharCode(111+e):"")+String.fromCharCode(65+(s-1)%24)}function zs({kind:s,width:t,height:e,boundary:o}){return s?`:${/\d/.test(o)?o:`${s}${t}${s==="K"?"*":""},${e}`}`:""}function he(s,t,e,o){let{top:n,left:i,rows:r,cols:l,values:a}=nt(s),c=[],h=u=>{let m=c.at(-1);m?.[1]===u?m[0]++:c.push([1,u])};for(let u=0;u<r;u++){let m=a.subarray(u*l,(u+1)*l);u&&h("$");for(let y of m.subarray(0,m.findLastIndex(Boolean)+1))h(Ps(y,e.states))}let d=`${c.map(([u,m])=>(u>1?u:"")+m).join("")}!`,[p,f]=[i-BigInt(t.width>>1),n-BigInt(t.height>>1)];return[`#CXRLE Pos=${p},${f} Gen=${o}`,...t.kind?[]:["#C boundary = infinite"],`x = ${l}, y = ${r}, rule = ${e.table?e.text:"B3/S23"}${zs(t)}`,...d.match(/.{0,69}[^0-9p-y]/g)??[],""].join(`
`)}var vt=class{before;end=0;#e=1;#t=0;#n;constructor(t,e,o){this.start=e,this.#n=o,this.now={cells:t,age:0,isEdit:!0},this.moments=[this.now]}edit(t){let{age:e}=this.now;[this.now,this.end,this.before]=[{cells:t,age:e,isEdit:!0},e,void 0],this.moments=[...this.moments.filter(o=>o.age<e),this.now]}approach(t){let e=this.moments.findLastIndex(i=>i.age<=t),[o,n]=[this.moments[e],this.now];if(n.age>t||o.age>n.age){this.now=o;let i=this.moments[e-1];this.before=i?.age===o.age-1?i.cells:void 0;return}[this.now,this.before]=[{cells:this.#n(n.cells),age:n.age+1},n.cells],this.end=Math.max(this.end,this.now.age),!(this.now.age-o.age<this.#e)&&(this.moments.splice(e+1,0,this.now),this.#t+=this.now.cells.values.length+4e3,this.#t>67108864&&(this.moments=this.moments.filter((i,r)=>i.isEdit||r%2===0),[this.#t,this.#e]=[this.#t/2,this.#e*2]))}};var _s=["edit","patterns","settings"],Ds=["status","zoom","fullscreen","view"],[js,Hs,Us,Fs]=[12,500,2**18,200],de={text:`Without Python a pattern can be ${wt} cells across, and this one has got there.`},pe=new WeakMap;function ue(s){let t=pe.get(s);if(t===void 0){t=0;for(let e=0;e<s.values.length;e++)s.values[e]&&t++;pe.set(s,t)}return t}var yt=class{#e=1;#t=performance.now();#n=!1;#o;#s;constructor(t,e){this.hasCells=!!e.whole,this.canRun=this.hasCells&&!!t.rule.table;let o=i=>this.canRun?!_s.includes(i):Ds.includes(i);this.setup={...t,controls:t.controls.filter(o),editable:t.editable&&this.canRun,overlay:t.overlay==="objects"&&this.canRun?null:t.overlay};let n=e.playing&&this.canRun;this.#o={...e,playing:n,goal:null,notice:null,selection:null,activity:""},this.#s=this.#i(e.layers.cells,e.generation),this.#s.before=e.layers.before}#i(t,e){let{grid:o,rule:n}=this.setup;return new vt(t,e,i=>ae(i,o,n))}obey(t){let[e,o,{grid:n,rule:i}]=[this.#o,this.#s,this.setup];return this.#n=t.type==="tick"&&e.playing,t.type==="export"&&this.hasCells?he(o.now.cells,n,i,o.start+BigInt(o.now.age)):(t.type==="camera"?Object.assign(e,{camera:t.camera,follow:!1}):t.type==="dismiss"?e.notice=null:t.type==="follow"?e.follow=t.follow:t.type==="fit"?this.#c():this.canRun&&this.#r(t),null)}#r(t){let[e,o]=[this.#o,this.#s],n=e.goal??o.start+BigInt(o.now.age);({tick:()=>this.#h(),play:()=>{[e.playing,e.goal,this.#e,this.#t]=[!0,null,1,performance.now()]},pause:()=>Object.assign(e,{playing:!1,goal:null}),step:()=>this.#a(n+BigInt(t.by)),seek:()=>this.#a(t.generation),reset:()=>this.#a(o.start),speed:()=>Object.assign(e,{speed:t.speed}),overlay:()=>Object.assign(this,{setup:{...this.setup,overlay:t.overlay}}),clear:()=>this.#l(0),random:()=>this.#l(this.setup.density??.3),draw:()=>{let r=ce(o.now.cells,this.setup.grid,t.cells,t.state);r?o.edit(r):e.notice=de}})[t.type]?.()}#l(t){let{kind:e,height:o,width:n}=this.setup.grid,[i,r]=e?[o,n]:[50,80],l=new Uint8Array(i*r).map(()=>+(Math.random()<t));this.#s=this.#i({top:0n,left:0n,rows:i,cols:r,shift:0,values:l},0n),Object.assign(this.#o,{goal:null,playing:this.#o.playing&&t>0}),!e&&t&&this.#c()}#a(t){let e=t<this.#s.start?this.#s.start:t;Object.assign(this.#o,{playing:!1,goal:e,notice:null}),this.#h()}#h(){let[t,e,o]=[this.#o,this.#s,performance.now()],n=t.goal===null?e.now.age:Number(t.goal-e.start);if(t.playing){let[i,r]=[t.speed??1e9,o-this.#t],l=r>1e3/i+Hs?1:this.#e+r*i/1e3,a=Math.max(Math.round(l),0);[n,this.#e,this.#t]=[n+a,l-a,o]}for(;e.now.age!==n&&performance.now()-o<js;){let{rows:i,cols:r}=e.now.cells;if(!this.setup.grid.kind&&Math.max(i,r)>wt&&e.now.age===e.end&&n>e.end){Object.assign(t,{playing:!1,goal:null,notice:de});break}e.approach(n)}e.now.age===n&&(t.goal=null),t.follow&&this.#c(t.camera&&"box"in t.camera?t.camera.box:void 0)}#c(t){let{top:e,left:o,rows:n,cols:i}=nt(this.#s.now.cells);if(this.setup.grid.kind||!this.hasCells){this.setup.grid.kind&&(this.#o.camera=null);return}let[r,l]=[e+BigInt(n),o+BigInt(i)];if(t&&t[0]<e&&t[1]<o&&t[2]>r&&t[3]>l||!n)return;let c=(p,f)=>BigInt(Math.ceil(Math.max(p/5+6,(f-p)/2))),[h,d]=[c(n,50),c(i,80)];this.#o.camera={box:[e-h,o-d,r+h,l+d]}}frame(){if(!this.canRun)return{...this.#o,ticked:!1};let[t,{grid:e,rule:o,overlay:n}]=[this.#s,this.setup],i=e.kind?t.now.cells:ot(t.now.cells,e,1),r={cells:i,before:t.before&&{...i,values:$(t.before,i)}};if(n&&i.values.length<=Us){let d=ot(i,e,e.kind?1:4);r.around=d,r.next=gt(d,o),r.counts=Pt(d,o.neighborhood),n==="convolution"&&(r.totals=Pt(d,o.kernel))}let l=Math.ceil(t.moments.length/Fs),a=t.moments.filter((d,p)=>p%l===0),c=a.map(d=>ue(d.cells)),h=Math.max(...c,1);return{...this.#o,ticked:this.#n,generation:t.start+BigInt(t.now.age),population:BigInt(ue(t.now.cells)),start:t.start,end:t.start+BigInt(t.end),graph:[a.map(({age:d})=>1e3*d/(t.end||1)),c.map(d=>100*d/h)],ending:null,labels:null,layers:r}}};var Gs=1e3,Vs=150,Q=class extends EventTarget{viewers=new Set;standalone=null;hadKernel=!1;#e=Math.random().toString(36).slice(2,10);#t=new ut((t,e)=>this.#w(t,e));#n=new ft(()=>this.#x(),()=>this.#t.send({type:"tick"}));#o=new pt;#s=new Map;#i;#r;#l;#a=0;#h=!0;#c="";#d;#g;constructor(t,e=!1){super(),this.#d=t,this.setup=t.get("_setup"),this.frame=Rt(t.get("_frame")),t.on("change:_frame",()=>this.#u()),t.on("change:_setup",()=>this.#u()),t.on("msg:custom",({client:o,n,reply:i})=>{o===this.#e&&this.#v(n,i)}),this.#g=setInterval(()=>this.#y(),1e3/4),e?this.#m():this.#k()}close(){clearInterval(this.#g),this.viewers.clear(),this.#n.stop()}expect(t){return(this.#t.pending.findLast(({expected:o})=>t in o)?.expected??this.frame)[t]}get ink(){return this.#t.pending.flatMap(({expected:t})=>t.ink??[])}isSending(t){return this.#t.sent.some(({message:e})=>e.type===t)}get isWaiting(){let t=this.#t.sent.find(({message:e})=>!["view","sync"].includes(e.type));return!!t&&performance.now()-t.sentAt>Gs}send(t,e={}){this.#t.send(t,e),this.#f()}stream(t,e){this.#t.stream(t,e),this.#f()}hold(){this.#t.isHolding=!0}flush(){this.#t.isHolding=!1,this.#t.flush()}request(t,e){let o=this.#t.send({...t,wantsReply:!0},{},e);return new Promise(n=>this.#s.set(o,n))}reviewViewers(){let[t]=[...this.viewers].sort((e,o)=>o.width-e.width);if(t?.width){let{width:e,height:o,dark:n}=t,i={type:"view",width:e,height:o,dark:n,ratio:devicePixelRatio};this.#c!==JSON.stringify(i)&&this.#t.stream(i,{}),this.#c=JSON.stringify(i)}this.#n.review()}#x(){let t=!document.hidden&&[...this.viewers].some(n=>n.isVisible),e=this.expect("playing")&&t?this.expect("speed")??1/0:0,o=this.#t.sent.filter(({message:n})=>n.type==="tick").length;return{speed:this.frame.goal!==null&&this.viewers.size?1/0:e,inFlight:o}}#w(t,e){let{standalone:o}=this;if(o){queueMicrotask(()=>{this.#v(t.n,o.obey(t)),this.#p(o.setup,o.frame(),t.n)});return}try{this.#d.send(te({...t,client:this.#e}),void 0,e)}catch{this.hadKernel=!0,this.#m()}}#v(t,e){this.#s.get(t)?.(e),this.#s.delete(t)}#u(){let t=Rt(this.#d.get("_frame"));[this.standalone,this.hadKernel,this.#a]=[null,!0,performance.now()],clearTimeout(this.#r),t.more&&(this.#r=setTimeout(()=>this.#b(),Vs)),this.#p(this.#d.get("_setup"),t,t.acks[this.#e]??0)}#b(){this.#t.sent.length||this.#t.send({type:"sync"})}#p(t,e,o){if(this.#t.acknowledge(o),clearTimeout(this.#l),!(this.isSending("pause")&&e.ticked)){let n=t.rule.mayFlash?this.#o.delay(e,performance.now()):0;if(n){this.#l=setTimeout(()=>this.#p(t,e,0),n+1);let{playing:i,speed:r,camera:l,goal:a}=e;this.frame={...this.frame,playing:i,speed:r,camera:l,goal:a}}else[this.setup,this.frame]=[t,e]}this.#f()}#f(){this.#n.review(),this.dispatchEvent(new Event("change"))}async#k(){try{this.#i=await this.#d.widget_manager.get_model(this.setup.modelId)}catch{return}this.#y()}#y(){let[t,e]=[this.#h,this.#i?.comm_live!==!1];if(this.#h=e,this.standalone)e&&!t&&this.#u();else if(!e)this.#m();else if(this.#t.sent.length){let o=this.#t.sent[this.#t.sent.length-1];performance.now()-Math.max(o.sentAt,this.#a)>1e3*Math.min(this.#t.sent.length,10)&&this.viewers.size&&this.#t.send({type:"sync"}),this.dispatchEvent(new Event("change"))}}#m(){let t=matchMedia("(prefers-reduced-motion: reduce)").matches,e=this.frame.playing&&!this.hadKernel&&!t,o=new yt(this.setup,{...this.frame,playing:e});this.standalone=o;for(let{message:n}of this.#t.sent)this.#w(n);this.#p(o.setup,o.frame(),0)}};var Ks=[1,2,3,5,7,10,15,20,30,45,60,100,150,250,500,1e3],Ws=[3e3,1e4,3e4,1e5,3e5,1e6,3e6,1e7,1e8,1e9],xt=class{#e;#t;constructor(t){this.#e=t,this.#t=t.connection}get isRunning(){return this.#t.expect("playing")||this.#t.expect("goal")!==null}togglePlay(){if(!this.isRunning)return this.#t.send({type:"play"},{playing:!0});let{generation:t}=this.#t.frame;this.#t.send({type:"pause",generation:t},{playing:!1,goal:null})}#n(){this.#t.expect("playing")&&this.togglePlay()}step(t){this.#n(),this.#t.send({type:"step",by:t})}seek(t){this.#n(),this.#t.stream({type:"seek",generation:t},{generation:t})}reset(){this.#t.send({type:"reset"},{playing:!1})}random(){this.#t.send({type:"random"})}clear(){this.#t.send({type:"clear"},{playing:!1})}get speeds(){let t=!this.#t.setup.grid.kind&&!this.#t.standalone;return[...Ks,...t?Ws:[],1/0]}get speedNotch(){let t=this.#t.expect("speed")??1/0;return this.speeds.findIndex(e=>e*1.15>=t)}setSpeed(t){let e=this.speeds[Math.min(Math.max(t,0),this.speeds.length-1)],o=e===1/0?null:e;this.#t.stream({type:"speed",speed:o},{speed:o})}aim(t){this.#t.stream({type:"camera",camera:t},{camera:t,follow:!1})}zoom(t){this.aim(this.#e.stage.viewport.zoomed(t))}pan(t,e){let{viewport:o}=this.#e.stage;this.aim(o.panned(-e*o.width/10,-t*o.height/10))}fit(){this.#t.send({type:"fit"})}toggleFollow(){let t=!this.#t.expect("follow");this.#t.send({type:"follow",follow:t},{follow:t})}toggleFullScreen(){let t=this.#e,e=t.isFullScreen?document.exitFullscreen():t.root.requestFullscreen?.();Promise.resolve(e??Promise.reject()).catch(()=>t.notify({text:"This page does not allow full screen."}))}};var me=`<!-- @license lucide-static v1.94.0 - ISC -->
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
`;var ge=`<!-- @license lucide-static v1.94.0 - ISC -->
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
`;var we=`<!-- @license lucide-static v1.94.0 - ISC -->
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
`;var ve=`<!-- @license lucide-static v1.94.0 - ISC -->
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
`;var ye=`<!-- @license lucide-static v1.94.0 - ISC -->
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
`;var xe=`<!-- @license lucide-static v1.94.0 - ISC -->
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
`;var be=`<!-- @license lucide-static v1.94.0 - ISC -->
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
`;var ke=`<!-- @license lucide-static v1.94.0 - ISC -->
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
`;var Me=`<!-- @license lucide-static v1.94.0 - ISC -->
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
`;var Ce=`<!-- @license lucide-static v1.94.0 - ISC -->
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
`;var Ae=`<!-- @license lucide-static v1.94.0 - ISC -->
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
`;var Se=`<!-- @license lucide-static v1.94.0 - ISC -->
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
`;var Ne=`<!-- @license lucide-static v1.94.0 - ISC -->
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
`;var Ie=`<!-- @license lucide-static v1.94.0 - ISC -->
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
`;var Te=`<!-- @license lucide-static v1.94.0 - ISC -->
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
`;var Be=`<!-- @license lucide-static v1.94.0 - ISC -->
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
`;var Oe=`<!-- @license lucide-static v1.94.0 - ISC -->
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
`;var Re=`<!-- @license lucide-static v1.94.0 - ISC -->
<svg
  class="lucide lucide-rotate-ccw-square"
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
  <path d="M20 9V7a2 2 0 0 0-2-2h-6" />
  <path d="m15 2-3 3 3 3" />
  <path d="M20 13v5a2 2 0 0 1-2 2H6a2 2 0 0 1-2-2V7a2 2 0 0 1 2-2h2" />
</svg>
`;var Ee=`<!-- @license lucide-static v1.94.0 - ISC -->
<svg
  class="lucide lucide-rotate-cw-square"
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
  <path d="M12 5H6a2 2 0 0 0-2 2v3" />
  <path d="m9 8 3-3-3-3" />
  <path d="M4 14v4a2 2 0 0 0 2 2h12a2 2 0 0 0 2-2V7a2 2 0 0 0-2-2h-2" />
</svg>
`;var Le=`<!-- @license lucide-static v1.94.0 - ISC -->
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
`;var $e=`<!-- @license lucide-static v1.94.0 - ISC -->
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
`;var ze=`<!-- @license lucide-static v1.94.0 - ISC -->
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
`;var _e=`<!-- @license lucide-static v1.94.0 - ISC -->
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
`;var De=`<!-- @license lucide-static v1.94.0 - ISC -->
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
`;var je=`<!-- @license lucide-static v1.94.0 - ISC -->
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
`;var He=`<!-- @license lucide-static v1.94.0 - ISC -->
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
`;var Ue=`<!-- @license lucide-static v1.94.0 - ISC -->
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
`;var Fe=`<!-- @license lucide-static v1.94.0 - ISC -->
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
`;var Ge=`<!-- @license lucide-static v1.94.0 - ISC -->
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
`;var Ve={play:Te,pause:Ne,step:De,back:_e,reset:Oe,random:we,clear:ye,tools:Pe,draw:Ie,pan:Me,select:ze,undo:He,redo:Be,left:Re,right:Ee,mirror:be,upend:xe,cut:$e,copy:ge,erase:je,open:ke,download:ve,code:me,zoomIn:Fe,zoomOut:Ge,fit:Le,follow:Ae,fullscreen:Se,close:Ue,keys:Ce};function g(s,t={},...e){let o=document.createElement(s);for(let[n,i]of Object.entries(t))n.includes("-")||n==="role"||n==="list"?o.setAttribute(n,i):Object.assign(o,{[n]:i});return o.append(...e),o}var zt=s=>g("span",{className:"lw-icon",innerHTML:Ve[s],"aria-hidden":"true"});function C(s,t,e,{hint:o=s,bare:n=!1}={}){let r=g("button",{...{type:"button",title:o,"aria-label":s,onclick:e},className:n?"lw-bare":""});return t&&r.append(zt(t)),n||r.append(g("span",{className:"lw-label"},s)),r}function H(s,...t){let e=g("div",{className:"lw-heading","aria-hidden":"true"},s),o=g("div",{className:"lw-row"},...t);return g("div",{role:"group","aria-label":s},e,o)}var G=(s,t)=>g("label",{className:"lw-field"},g("span",{className:"lw-heading"},s),t);function R(s,t){s.textContent!==t&&(s.firstChild instanceof Text?s.firstChild.data=t:s.textContent=t)}function I(s,t,e){s.getAttribute(t)!==String(e)&&s.setAttribute(t,String(e))}var A=(s,t)=>s.toggleAttribute("hidden",!t),V=(s,t)=>I(s,"aria-disabled",!t);function Y(s,t){!s.matches(":focus")&&s.value!==String(t)&&(s.value=String(t))}var _t=5,Dt=class{#e=[];#t=g("div",{className:"lw-numbers"});constructor(t){let e=g("div",{className:"lw-heading"},t);this.element=g("div",{role:"group","aria-label":t},e,this.#t)}fill(t,e,o,n){this.#e.length!==t*e&&(this.#e=Array.from({length:t*e},()=>g("span")),this.#t.replaceChildren(...this.#e)),this.#t.style.setProperty("--lw-columns",String(e)),this.#e.forEach((i,r)=>{let[l,a]=[Math.floor(r/e),r%e],[c,h]=o(l,a);R(i,String(c)),I(i,"class",Object.keys(h).filter(d=>h[d]).join(" ")),i.onpointerenter=()=>n?.(l,a)})}};function Ke(s){let{connection:t,tools:e}=s,[o,n,i,r]=["Board","Kernel","Counts","Next board"].map(u=>new Dt(u)),l=u=>g("span",{className:"lw-sign","aria-hidden":"true"},u),a=[o.element,l("\u2217"),n.element,l("="),i.element,l("\u2192"),r.element],c=g("div",{className:"lw-lens"},...a),h=null,d=null;function p(u,m,y,v){let w=(b,k)=>Math.max(Math.min(Number(b)-(_t>>1),k),0),x=w(m.row-u.top,u.rows-y);return P({row:u.top,col:u.left},x,w(m.col-u.left,u.cols-v))}function f(){let{around:u,totals:m,next:y}=t.frame.layers;if(A(c,t.setup.overlay==="convolution"&&m),!m||c.hidden)return;let v=T=>T&&Z(m,T)!==void 0,w=P({row:m.top,col:m.left},m.rows>>1,m.cols>>1),x=[e.pointedCell,h].find(v)??w,[b,k]=[Math.min(_t,m.rows),Math.min(_t,m.cols)];(!d||!c.matches(":hover"))&&(d=p(m,x,b,k));let S=d;h=x;let N=t.setup.rule.kernel,[M,B]=[N.length>>1,N[0].length>>1],[z,U]=[Number(x.row-S.row),Number(x.col-S.col)],L=(T,O,J)=>Z(T,P(S,O,J))??0,Ot=(T,O)=>{T>=0&&O>=0&&T<b&&O<k&&(e.hover=P(S,T,O)),s.refresh()};o.fill(b+2*M,k+2*B,(T,O)=>{let J=L(u,T-M,O-B)===1,Bs=N[T-z]?.[O-U]!==void 0,Os=T-M===z&&O-B===U;return[Number(J),{"lw-alive":J,"lw-window":Bs,"lw-focus":Os}]},(T,O)=>Ot(T-M,O-B)),n.fill(N.length,N[0].length,(T,O)=>{let J=N[T][O]&&L(u,z+T-M,U+O-B)===1;return[N[T][O],{"lw-alive":J,"lw-window":!0,"lw-focus":T===M&&O===B}]}),i.fill(b,k,(T,O)=>[L(m,T,O),{"lw-focus":T===z&&O===U}],Ot),r.fill(b,k,(T,O)=>[L(y,T,O),{"lw-alive":L(y,T,O)===1,"lw-focus":T===z&&O===U}],Ot)}return c.onpointerleave=()=>{e.hover=null,s.refresh()},{element:c,update:f}}function Ao({connection:{standalone:s,hadKernel:t}}){let e=s?.canRun?"This board is running on its own, without Python.":"This is a still picture: the board needs Python to run.";return t?`The kernel is gone. ${e}`:e}function We(s){let{connection:t}=s,e=()=>s.notice?.notice??t.expect("notice"),o=()=>{s.notice?s.notify(null):t.send({type:"dismiss"},{notice:null}),s.focusBoard()},n=C("",null,()=>{let f=e()?.accept;o(),f&&t.send(f)});n.removeAttribute("aria-label");let i=g("span"),r=g("textarea",{readOnly:!0,rows:3,"aria-label":"Text to copy"});r.onfocus=()=>r.select();let l=C("Dismiss","close",o,{bare:!0}),a=g("div",{className:"lw-notice"},i,n,l,r),c=g("span"),h=C("Copy RLE","copy",()=>s.clipboard.copy(!1)),d=g("div",{className:"lw-notice lw-quiet"},c,h);function p(){let f=e();A(a,f),a.classList.toggle("lw-error",!!f?.is_error),R(i,f?.text??""),A(n,f?.offer),R(n,f?.offer??""),A(r,s.notice?.toCopy),R(r,s.notice?.toCopy??""),A(d,t.standalone),R(c,t.standalone?Ao(s):""),A(h,s.canExport)}return{element:g("div",{"aria-live":"polite"},a,d),update:p}}var qe=["arrowup","arrowdown","arrowleft","arrowright"],[jt,Ht]=[[-1,1,0,0],[0,0,-1,1]];function Ut(s){let{actions:t,tools:e,clipboard:o,connection:n}=s,[i,r,l]=[s.has.bind(s),s.canEditWithPython,s.canLookAround],a=d=>qe.map(p=>d+p),c=r||!!e.held;return[[["enter"],"Enter","Play or pause",i("play"),()=>t.togglePlay()],[[" "],"Space","Step",i("step"),()=>t.step(1)],[["b"],"B","Back",i("back"),()=>t.step(-1)],[["r"],"R","Reset",i("reset"),()=>t.reset()],[["+","=","-","_"],"+ \u2212","Faster, slower",i("speed"),d=>t.setSpeed(t.speedNotch+(d<2?1:-1))],[["[","]"],"[ ]","Zoom out, in",l,d=>t.zoom(d?2:.5)],[["f"],"F","Fit",l,()=>t.fit()],[qe,"Arrows","Pan",l,d=>t.pan(jt[d],Ht[d])],[a("shift+"),"Shift+Arrows","Move the cell cursor",!0,d=>No(s,d)],[["x"],"X","Click at the cursor",e.name!=="pan",()=>e.pressAtCursor()],[["d","p","s"],"D P S","Draw, pan, select",r,d=>e.choose(["draw","pan","select"][d])],[["<",">"],"< >","Rotate",c,d=>e.turn(d?F.right:F.left)],[["h","v"],"H V","Flip sideways, upside down",c,d=>e.turn(d?F.upend:F.mirror)],[a("alt+"),"Alt+Arrows","Move the selection",r,d=>e.nudge(jt[d],Ht[d])],[["delete","backspace"],"Delete","Clear the selection, or all",r,d=>So(s,!d)],[["mod+z"],"Ctrl+Z","Undo",r,()=>n.send({type:"undo"})],[["mod+shift+z","mod+y"],"Ctrl+Shift+Z","Redo",r,()=>n.send({type:"redo"})],[["mod+a"],"Ctrl+A","Select all",r,()=>e.selectAll()],[["mod+x"],"Ctrl+X","Cut",r,()=>o.cut()],[["mod+c"],"Ctrl+C","Copy as RLE",s.canExport,()=>o.copy(!0)],[[],"Ctrl+V","Paste a pattern",r,()=>{}],[[],"Escape","Cancel, or leave the board",!0,()=>{}],[["?"],"?","List the keys",!0,()=>s.panel.toggle("Keys")]].map(([d,p,f,u,m])=>({keys:d,shown:p,does:f,isOn:u,run:m}))}function So(s,t){s.tools.selection?s.connection.send({type:"erase"}):t&&s.has("clear")&&s.actions.clear()}function No({tools:s,stage:t,actions:e},o){let{viewport:n}=t,{width:i,height:r,grid:l}=n,a=s.cursor&&P(s.cursor,jt[o],Ht[o]);s.cursor=W(l,a??s.pointedCell??n.cellAt(i/2+.1,r/2+.1));let[c,h]=n.point(s.cursor,.5,.5);(c<0||h<0||c>i||h>r||!X(n.visible(),s.cursor))&&e.aim(n.panned(i/2-c,r/2-h))}function Io(s){let t=s.key.toLowerCase(),e=(s.ctrlKey||s.metaKey)&&!s.getModifierState("AltGraph"),o=t.length>1||e;return`${e?"mod+":""}${o&&s.altKey?"alt+":""}${o&&s.shiftKey?"shift+":""}${t}`}function Ze(s,t){function e(o){let[n,i]=[Io(o),o.target],r=i.tagName==="CANVAS";if(n==="escape"){s.tools.cancel()||s.panel.leave(i)?o.stopPropagation():r&&s.leave(),s.refresh();return}let c=i.matches("textarea, select, input:not([type=range])")||!r&&/^(enter| |arrow.*)$/.test(n)?void 0:Ut(s).find(({keys:d})=>d.includes(n));/\+enter$/.test(n)||n.startsWith("mod+")&&!/\+[acvxyz]$/.test(n)||o.stopPropagation(),c&&(o.preventDefault(),c.isOn&&c.run(c.keys.indexOf(n)),s.refresh())}s.root.addEventListener("keydown",e,{signal:t})}function Ft({tools:s}){return[["left","Rotate left","<"],["right","Rotate right",">"],["mirror","Flip sideways","H"],["upend","Flip upside down","V"]].map(([e,o,n])=>C(o,e,()=>s.turn(F[e]),{bare:!0,hint:`${o} (${n})`}))}function Ye(s){let{tools:t,connection:e,clipboard:o}=s,n=x=>()=>e.send({type:x}),i={draw:C("Draw","draw",()=>t.choose("draw"),{hint:"Draw and erase (D)"}),pan:C("Pan","pan",()=>t.choose("pan"),{hint:"Drag the view (P, or Shift-drag)"}),select:C("Select","select",()=>t.choose("select"),{hint:"Drag a box, then drag it to move it (S)"})},r=g("input",{type:"number",min:1});r.oninput=()=>{t.state=Math.max(Math.round(r.valueAsNumber)||1,1)};let l=G("State to draw: 1 is alive, and the rest fade",r),[a,c]=[C("Undo","undo",n("undo")),C("Redo","redo",n("redo"))],h=Ft(s),d=[C("Cut","cut",()=>o.cut()),C("Copy","copy",()=>t.selection&&o.copy(!0)),C("Erase","erase",n("erase"),{hint:"Clear the selection (Delete)"}),C("Fill","random",n("fill"),{hint:"Fill the selection at random"})],p=g("input",{type:"file",hidden:!0});p.onchange=async()=>{p.files?.[0]&&await o.open(p.files[0]),p.value=""};let f=H("In and out",C("Open file","open",()=>p.click()),C("Download RLE","download",()=>o.download()),C("Copy RLE","copy",()=>o.copy(!1)),C("Copy as Python","code",()=>o.copyAsPython()),p),u=H("Selection",...d);for(let x of[f,u])x.classList.add("lw-pairs");u.append(g("div",{className:"lw-row"},...h));let m=g("p",{className:"lw-hint"},"You can also paste a pattern, or drop a file, on the board."),y=H("Tool",...Object.values(i)),v=g("div",{},y,l,H("History",a,c),u,f,m);function w(){for(let[b,k]of Object.entries(i))I(k,"aria-pressed",t.name===b);let{states:x}=e.setup.rule;A(l,x>2),I(r,"max",x-1),Y(r,Math.min(t.state,x-1)),V(a,e.frame.canUndo),V(c,e.frame.canRedo);for(let b of d)V(b,t.selection);for(let b of h)V(b,t.selection||t.held)}return{element:v,update:w}}var Je=s=>s.toLowerCase().replace(/[\s\-_']/g,"");function To({rows:s,cols:t,cells:e}){let[o,n]=[Number(s),Number(t)],[i,r]=[Math.max(o,6),Math.max(n,6)],l=Math.max(i,r)>16?"h1v1h-1z":"h.88v.88h-.88z",a="";for(let d=0;d<e.length;d+=2)a+=`M${Number(e[d+1])} ${Number(e[d])}${l}`;let h=`<svg viewBox="${`${(n-r)/2} ${(o-i)/2} ${r} ${i}`}"><path d="${a}"/></svg>`;return g("span",{className:"lw-thumbnail",innerHTML:h,"aria-hidden":"true"})}function Xe(s){let{tools:t,connection:e}=s,o=g("input",{type:"search",placeholder:"Search","aria-label":"Search patterns"});o.oninput=()=>f();let n=Ft(s),[i,r]=[g("div",{className:"lw-shelf"}),g("p",{className:"lw-hint"},"Loading\u2026")],l=g("div",{className:"lw-library"},g("div",{className:"lw-row"},o,...n),i),a=[],c=[],h=-1;i.append(r);function d(m){let y=g("button",{type:"button",title:m.about},To(m),g("span",{},m.name));return y.onclick=()=>{t.held?.stamp===m?t.cancel():t.pickUp(m),s.focusBoard()},{stamp:m,card:y,words:Je([m.name,m.kind,m.keywords].join("|"))}}async function p(){a=(await e.request({type:"library"})??[]).map(d),c=[...new Set(a.map(({stamp:m})=>m.kind??""))].map(m=>{let y=a.filter(({stamp:w})=>w.kind===m).map(({card:w})=>w),v=g("div",{className:"lw-heading"},m);return g("div",{role:"group","aria-label":m},v,g("div",{className:"lw-cards"},...y))}),i.replaceChildren(...c,r),f()}function f(){let m=o.value.split(/\s+/).map(Je);for(let{card:y,words:v}of a)A(y,m.every(w=>v.includes(w)));for(let y of c)A(y,y.querySelector("button:not([hidden])"));R(r,a.some(({card:y})=>!y.hidden)?"":"No pattern matches.")}function u(){h!==e.setup.paletteVersion&&p(),h=e.setup.paletteVersion??0;for(let{stamp:m,card:y}of a)I(y,"aria-pressed",t.held?.stamp===m);for(let m of n)V(m,t.held)}return{element:l,update:u}}var Qe=[[null,"Nothing","Only the cells"],["neighbors","Neighbours","How many live neighbours each cell has"],["fate","Fate","Which cells are born and die next"],["convolution","Convolution","The sum that the engine works out"],["objects","Objects","The names of familiar objects"]],ts=["Auto","Light","Dark","Classic"];function es({connection:s}){let t=Qe.map(([r,l,a])=>{let c=C(l,null,()=>s.send({type:"overlay",overlay:r}));return c.append(g("small",{},a)),c}),e=ts.map(r=>C(r,null,()=>s.send({type:"theme",theme:r.toLowerCase()}))),[o,n]=[H("Overlay",...t),H("Theme",...e)];o.classList.add("lw-list");function i(){let{setup:r,standalone:l}=s;Qe.forEach(([a],c)=>{I(t[c],"aria-pressed",a===r.overlay),A(t[c],a!=="objects"||!l)}),ts.forEach((a,c)=>{I(e[c],"aria-pressed",a.toLowerCase()===r.theme)}),A(o,!r.panes),A(n,!l)}return{element:g("div",{},o,n),update:i}}var ss={wrap:"Wrap round",dead:"Dead",klein:"Klein bottle",infinite:"None: infinite plane"};function os(s){let{connection:t}=s,e=(v,w)=>t.send({type:"set",name:v,value:w}),o=Object.entries(t.setup.namedRules??{}),n=g("select",{},g("option",{value:"",disabled:!0},"Custom"));n.append(...o.map(([v])=>g("option",{value:v},v))),n.onchange=()=>e("rule",n.value);let i=g("input",{type:"text",spellcheck:!1,autocomplete:"off"});i.onchange=()=>e("rule",i.value);let r=["birth","survival"].map(v=>{let[w,x]=v==="birth"?["Born with","Born"]:["Survives with","Survives"],b=Array.from({length:9},(S,N)=>{let M=C(String(N),null,()=>t.send({type:"toggle",part:v,count:N}));return M.title=`${x} with ${N} neighbours`,M.setAttribute("aria-label",M.title),M}),k=H(`${w} this many neighbours`,...b);return k.classList.add("lw-counts"),{part:v,toggles:b,element:k}}),l=g("option",{disabled:!0}),a=g("select",{},...Object.entries(ss).map(([v,w])=>g("option",{value:v},w)),l);a.onchange=()=>e("boundary",a.value);let[c,h]=["width","height"].map(v=>{let w=g("input",{type:"number",min:1});return w.onchange=()=>w.value&&e(v,w.valueAsNumber),w}),d=g("div",{className:"lw-row"},G("Width",c),G("Height",h)),p=g("input",{type:"range",min:1,max:99,"aria-label":"Soup density"}),f=G("",p);p.onchange=()=>e("density",p.valueAsNumber/100),p.oninput=()=>s.refresh();let u=g("div",{},g("div",{className:"lw-row"},G("Named rule",n),G("Rule",i)),...r.map(v=>v.element),G("Edges",a),d,f),m="";function y(){let{rule:v,grid:w,density:x=.3}=t.setup;m!==v.text&&(i.value=v.text),m=v.text,Y(i,v.text);let b=!t.isSending("set");b&&(n.value=o.find(([,S])=>S===v.text)?.[0]??"");let k=v.neighborhood.flat().reduce((S,N)=>S+N);for(let{part:S,toggles:N,element:M}of r)A(M,v.hasToggles),N.forEach((B,z)=>{A(B,z<=k),I(B,"aria-pressed",!!v[S]?.includes(z))});A(l,!(w.boundary in ss)),R(l,l.hidden?"":w.boundary),b&&(a.value=w.boundary),A(d,w.kind),Y(c,w.width),Y(h,w.height),Y(p,Math.round(x*100)),p.style.setProperty("--lw-filled",`${p.value}%`),R(f.firstChild,`Soup density, for Random: ${p.value} %`)}return{element:u,update:y}}function Bo(s){let t=g("dl",{className:"lw-keys"}),e=/Mac|iP/.test(navigator.platform)?"Cmd":"Ctrl";function o(){let n=Ut(s).filter(i=>i.isOn);t.childElementCount!==2*n.length&&t.replaceChildren(...n.flatMap(({shown:i,does:r})=>[g("dt",{},g("kbd",{},i.replace("Ctrl",e))),g("dd",{},r)]))}return{element:t,update:o}}var tt={Edit:["edit",Ye],Patterns:["patterns",Xe],Settings:["settings",os],View:["view",es],Keys:["",Bo]},bt=class{isOpen=!1;#e="";#t={};#n=g("div",{className:"lw-page",role:"tabpanel",tabIndex:0});#o;#s;constructor(t){this.#s=t,this.#o=Object.keys(tt).map(o=>{let n=o==="Keys",i=C(o,n?"keys":null,()=>this.#r(o),{bare:n});return i.setAttribute("role","tab"),i});let e=g("div",{className:"lw-tabs",role:"tablist","aria-label":"Tools"},...this.#o);e.onkeydown=({key:o,target:n})=>{let i=this.#o.filter(a=>!a.hidden),r={ArrowLeft:-1,ArrowRight:1}[o],l=r&&i.at((i.indexOf(n)+r)%i.length);l&&(l.focus(),l.click())},this.element=g("div",{className:"lw-panel"},g("div",{},e,this.#n))}get#i(){return Object.keys(tt).filter(t=>!tt[t][0]||this.#s.has(tt[t][0]))}get hasTabs(){return this.#i.length>1}toggle(t){let e=this.#s.connection.setup.paletteVersion?"Patterns":"";this.isOpen&&(!t||t===this.#e)?this.isOpen=!1:this.#r(t??(this.#e||e)),this.#s.refresh()}#r(t){[this.isOpen,this.#e]=[!0,t],this.#s.refresh()}leave(t){return!this.isOpen||!(this.#e==="Keys"||this.element.contains(t))?!1:(this.isOpen=!1,this.#s.focusBoard(),!0)}update(){if(A(this.element,this.isOpen),!this.isOpen)return;let t=this.#i;t.includes(this.#e)||(this.#e=t[0]),Object.keys(tt).forEach((o,n)=>{A(this.#o[n],t.includes(o)),I(this.#o[n],"aria-selected",o===this.#e)}),this.#t[this.#e]??=tt[this.#e][1](this.#s);let e=this.#t[this.#e];this.#n.firstChild!==e.element&&this.#n.replaceChildren(e.element),I(this.#n,"aria-label",this.#e),e.update()}};function ns(s,t,e,o){if(t>1)return`fading, in state ${t}: ${o?"fades further":"dies"}`;let n=s.neighborhood.flat().some(a=>a!==0&&a!==1),i=n?`a total of ${e}`:`${e} neighbour${e===1?"":"s"}`,r=`${t?"alive":"dead"} with ${i}`,l=["stays dead","is born","dies","survives"][2*t+ +(o===1)];return o>1&&(l="starts to fade"),s.isFunction?`${r}: ${l}, says ${s.text}`:s.survival?(l==="dies"&&s.survival.length&&!n&&(s.survival.every(a=>e<a)&&(l+=" of loneliness"),s.survival.every(a=>e>a)&&(l+=" of overcrowding")),`${r}: ${l}`):`${r} in this arrangement: ${l}`}function D(s){let t=String(s);return t.length<=24?s.toLocaleString("en-US"):`${t[0]}.${t.slice(1,4)}e${t.length-1}`}function is(s){let t=s.replace(/[\s,_]/g,""),e=/^(\d{1,3})(?:\^|\*\*)(\d{1,2})$/.exec(t);if(e)return BigInt(e[1])**BigInt(e[2]);let o=/^(-?\d{1,99})(?:(?:\.(\d{1,30}))?e\+?(\d{1,2}))?$/i.exec(t),[,n,i="",r="0"]=o??[];return!o||i.length>Number(r)?null:BigInt(n+i.padEnd(Number(r),"0"))}var rs=s=>it(getComputedStyle(s).color)>.5;function kt(s){return s[0]!=="#"?(s.match(/[\d.]+/g)??["0","0","0"]).slice(0,3).map(Number):[1,3,5].map(t=>Number.parseInt(s.slice(t,t+2),16))}function it(s){let[t,e,o]=kt(s);return(.3*t+.6*e+.1*o)/(s.startsWith("color(")?1:255)}var ls=s=>new Uint32Array(Uint8Array.of(...kt(s),255).buffer)[0];function as(s,t){let e=()=>{for(let n of[0,300,1500])setTimeout(s,n)},o=new MutationObserver(e);for(let n of[document.documentElement,document.body])o.observe(n,{attributes:!0});matchMedia("(prefers-color-scheme: dark)").addEventListener("change",e,{signal:t}),t.addEventListener("abort",()=>o.disconnect())}var[E,Vt,q,K]=[0,1,2,3],[rt,j,Gt,Oo]=[4,11,12,15],[cs,Ro,hs,Eo]=[16,16,32,16],Lo=6e4,lt=s=>s>=rt&&s<=j;function Kt(s,t){return s<2?s?j:E:cs+Math.floor((s-2)*Ro/(t-2))}var $o=new Uint8Array(256).map((s,t)=>lt(t)?Math.min(t+1,j):rt),Po=new Uint8Array(256).map((s,t)=>lt(t)?Gt:t>=Gt&&t<Oo?t+1:E),Mt=class{#e=null;#t=0n;tones(t,e,o,n,i=!1){let r=i||t.shift>0||n.states>2||n.strobes,l=this.#e&&!r?$(this.#e,t):null,[a,c]=[t.values,o-this.#t],h=new Uint8Array(a.length);if(l&&c===0n)h=zo(a,l);else if(!r&&(e||l&&c>0n)){let p=l&&c>0n&&(!e||c<5n)?l:h;for(let f=0;f<a.length;f++){let u=p[f];e&&!e.values[f]===lt(u)&&(u=e.values[f]?j:Gt),h[f]=a[f]?$o[u]:Po[u]}}else{let p=new Uint8Array(256).map((f,u)=>t.shift?u&&hs+u:Kt(u,n.states));for(let f=0;f<a.length;f++)h[f]=p[a[f]]}let d={...t,values:h};return[this.#e,this.#t]=[r?null:d,o],d}};function zo(s,t){for(let e=0;e<s.length;e++)!s[e]===lt(t[e])&&(t[e]=s[e]?j:E);return t}function ds(s,t){let e=2**t,[o,n]=[Math.ceil(s.rows/e),Math.ceil(s.cols/e)],i=new Float64Array(o*n);for(let c=0,h=0;c<s.rows;c++){let d=Math.floor(c/e)*n;for(let p=0;p<s.cols;p++,h++){let f=s.values[h];(f>=cs||lt(f))&&i[d+Math.floor(p/e)]++}}let r=i.reduce((c,h)=>h?c+1:c,0),l=1+Math.floor(9*Math.max(1-r/Lo,0)),a=new Uint8Array(i.length);for(let c=0;c<i.length;c++){let h=Math.min(Math.sqrt(2*i[c])/e,1)*(Eo-1-l);i[c]&&(a[c]=hs+l+h)}return{...s,rows:o,cols:n,shift:s.shift+t,values:a}}var Wt=[0,1,2,3,4,5].map(s=>[Math.sin(s*Math.PI/3)/Math.sqrt(3),-Math.cos(s*Math.PI/3)/Math.sqrt(3)]),at=s=>s.getContext("2d"),Ct=class{constructor(t,e,o){this.context=at(t),this.viewport=e,this.palette=o,this.width=t.width,this.height=t.height,this.ratio=t.width/e.width,this.size=e.zoom*this.ratio}get pixelPalette(){return Uint32Array.from(this.palette,ls)}point(t,e=0,o=0){let[n,i]=this.viewport.point(t,e,o);return[n*this.ratio,i*this.ratio]}crop(t){let[e,o,n,i]=this.viewport.visible(),r=(a,c)=>Math.min(Math.max(Number(a>>BigInt(t.shift)),0),c),l=(1n<<BigInt(t.shift))-1n;return{firstRow:r(e-t.top,t.rows),stopRow:r(n-t.top+l,t.rows),firstCol:r(o-t.left,t.cols),stopCol:r(i-t.left+l,t.cols)}}eachCell(t,e){let{firstRow:o,stopRow:n,firstCol:i,stopCol:r}=this.crop(t),[l,a]=[{row:t.top,col:t.left},2**t.shift];for(let c=o;c<n;c++){let[h,d]=this.point(l,(c+.5)*a,.5*a);for(let p=i;p<r;p++)e(c*t.cols+p,h+p*a*this.size,d)}}traceAt(t,e,o){let{size:n}=this;if(this.viewport.hexagonal){t.moveTo(e,o+Wt[0][1]*n);for(let c=1;c<=6;c++)t.lineTo(e+Wt[c%6][0]*n,o+Wt[c%6][1]*n);return}let[i,r]=[Math.round(e-n/2),Math.round(o-n/2)],[l,a]=[Math.round(e+n/2),Math.round(o+n/2)];t.rect(i,r,Math.max(l-i,1),Math.max(a-r,1))}cellsPath(t){let e=new Path2D;for(let o of t){let[n,i]=this.point(o,.5,.5);this.traceAt(e,n,i)}return e}boxPath([t,e,o,n]){let i=new Path2D,r=l=>Math.round(Math.min(Math.max(l,-1e6),1e6));for(let[l,a]of[[t,e],[t,n],[o,n],[o,e]]){let[c,h]=this.point({row:l,col:a});i.lineTo(r(c),r(h))}return i.closePath(),i}fill(t,e,o=1){Object.assign(this.context,{fillStyle:this.palette[e],globalAlpha:o}),this.context.fill(t),this.context.globalAlpha=1}stroke(t,e,o,n=[],i=1){let{context:r}=this;r.setLineDash(n.map(a=>a*this.ratio));let l=o*this.ratio;Object.assign(r,{strokeStyle:this.palette[e],lineWidth:l,globalAlpha:i}),r.stroke(t),r.globalAlpha=1}};var[ps,qt]=[0,1].map(()=>document.createElement("canvas")),At=new Map,ct,St=class{constructor(t){this.surface=t,this.side=2*Math.ceil(t.size/2)+2;let[e,o]=[t.width+2*this.side,t.height+2*this.side];(ct?.width!==e||ct.height!==o)&&(ct=new ImageData(e,o),Object.assign(qt,{width:e,height:o})),this.image=ct,this.pixels=new Uint32Array(ct.data.buffer).fill(0)}make(t,e,o,n=1){let{side:i,surface:r}=this,l=r.palette[e],a=[t,l,n,r.size.toFixed(1),i,this.image.width].join(),c=At.get(a);if(!c){Object.assign(ps,{width:i,height:i});let h=ps.getContext("2d",{willReadFrequently:!0});h.translate(i/2,i/2),o(h,r.size);let{data:d}=h.getImageData(0,0,i,i),p=[],f=[],u=kt(l);for(let m=0;m<i*i;m++)d[4*m+3]&&(p.push(Math.floor(m/i)*this.image.width+m%i),f.push(...u,d[4*m+3]*n));c={offsets:Int32Array.from(p),pixels:new Uint32Array(Uint8Array.from(f).buffer)},At.size>500&&At.clear(),At.set(a,c)}return c}put({offsets:t,pixels:e},o,n){let{side:i,surface:r}=this;if(o<-i/2||n<-i/2||o>r.width+i/2||n>r.height+i/2)return;let l=Math.round(n+i/2+.5)*this.image.width+Math.round(o+i/2+.5);for(let a=0;a<t.length;a++)this.pixels[l+t[a]]=e[a]}finish(){at(qt).putImageData(this.image,0,0),this.surface.context.drawImage(qt,-this.side,-this.side)}};var Zt={neighbors:7,fate:4,objects:2,convolution:0},_o=s=>(t,e)=>{let o=e*Math.min(e<16?.86:.66,1.4/s.length);t.font=`600 ${o}px system-ui, sans-serif`,t.textAlign="center",t.fillText(s,0,o*.36)},Do=(s,t)=>{s.lineWidth=Math.max(t*.15,1.3),s.arc(0,0,t*.26,0,2*Math.PI),s.stroke()},jo=(s,t)=>{let e=t*.24;Object.assign(s,{lineWidth:Math.max(t*.15,1.3),lineCap:"round"}),s.stroke(new Path2D(`M${-e} ${-e}L${e} ${e}M${-e} ${e}L${e} ${-e}`))};function Ho({palette:s}){let t=s.map(it),e=t[E]<t[j]?E:j;return t.map(o=>o>.45?e:E+j-e)}function us(s,t,e,o){let{counts:n,next:i,around:r}=e.layers;if(!n||!i||!r||s.viewport.zoom<Zt[t]||(t==="objects"&&Uo(s,e.labels??[],i),t!=="neighbors"&&t!=="fate"))return;let[l,a,c]=[new St(s),$(o,i),Ho(s)];if(t==="neighbors"){let h=new Map;s.eachCell(n,(d,p,f)=>{let[u,m]=[n.values[d],c[a[d]]],y=!u&&!a[d],v=u*4+(m?2:0)+Number(y),w=h.get(v)??l.make(`${u}`,m,_o(`${u}`),y?.3:1);h.has(v)||h.set(v,w),l.put(w,p,f)})}else{let[h,d]=[$(r,i),l.make("ring",q,Do)],p=c.map(f=>l.make("cross",f,jo));s.eachCell(i,(f,u,m)=>{let[y,v]=[h[f]===1,i.values[f]===1];y!==v&&l.put(v?d:p[a[f]],u,m)})}l.finish()}function Uo(s,t,e){let{context:o,ratio:n}=s,i={row:e.top,col:e.left},[r,l,a]=[new Path2D,2*n,13*n],c=[];o.font=`600 ${11*n}px system-ui, sans-serif`;for(let[h,d,p,f,u]of t){let[[m],[,y]]=[s.point(i,p,d),s.point(i,h,d)],[[v],[,w]]=[s.point(i,h,f),s.point(i,p,f)];r.roundRect(m-l,y-l,v-m+2*l,w-y+2*l,2*l);let x=o.measureText(u).width+2*l,b=Math.min(Math.max((m+v-x)/2,0),s.width-x),k=y-l-a<0?w+l:y-l-a;c.every(([N,M,B])=>Math.abs(M-k)>=a||N>=b+x||N+B<=b)&&v>0&&m<s.width&&c.push([b,k,x,u])}s.stroke(r,q,1.25);for(let[h,d,p,f]of c){let u=new Path2D;u.roundRect(h,d,p,a-n,l),s.fill(u,E,.85),o.fillStyle=s.palette[q],o.fillText(f,h+l,d+10*n)}}function fs(s,t,e){let[o,n]=[new Path2D,new Path2D],i=t.shift?t.values:$(e,t),r=s.size*.3;s.eachCell(t,(l,a,c)=>{t.values[l]&&(i[l]?s.traceAt(o,a,c):n.rect(a-r,c-r,2*r,2*r))}),s.fill(o,K),s.stroke(n,K,Math.min(s.viewport.zoom/10,1.5),[],.7)}function Fo(s){let{connection:t,tools:e}=s,{frame:o,setup:n,standalone:i}=t;if(s.saying)return s.saying;if(o.activity)return o.activity;if(t.isWaiting)return"Waiting for the kernel, which is busy\u2026";if(o.goal!==null)return`Running to generation ${D(o.goal)}\u2026`;if(e.held)return`${e.held.stamp.name}: click to place, < > to rotate, Escape to stop`;if(n.overlay){let{around:r,counts:l,next:a}=o.layers,c=e.pointedCell,h=c?[r,l,a].map(d=>Z(d,c)??0):null;if(h&&l&&s.explains)return ns(n.rule,h[0],h[1],h[2]);if(!l||s.stage.viewport.zoom<Zt[n.overlay])return"Zoom in to see the overlay"}if(o.ending){let[r,l]=o.ending.map(a=>D(BigInt(a)));return!o.population&&l==="1"?`Died out at generation ${r}`:`Settled at generation ${r}, ${l==="1"?"still":`period ${l}`}`}return n.overlay==="fate"?"\u25CB will be born, \xD7 will die":s.explains?"Point at a cell to see why it changes":!o.population&&e.name==="draw"?"Click or drag on the board to draw":i||n.panes?"":Go(s)}function Go({connection:{setup:s}}){let{kind:t,boundary:e}=s.grid,o={"":"Infinite plane",P:"Dead edges",K:"Klein bottle"}[t]??e;return[s.rule.text==="B3/S23"?"":s.ruleName,o==="wrap"?"":o].filter(Boolean).join(" \xB7 ")}function ms(s){let{connection:t,actions:e,tools:o}=s,[n,i]=[g("b"),g("b")],r=g("input",{type:"text",hidden:!0,"aria-label":"Go to generation"}),a=g("button",{type:"button",className:"lw-figure",title:"Click to type a generation, such as 1000 or 2^40"},"Generation ",n);a.onclick=()=>{s.has("generation")&&([r.value,r.hidden,a.hidden]=[String(t.frame.generation),!1,!0],r.focus(),r.select())},r.onblur=()=>{[r.hidden,a.hidden]=[!0,!1]},r.onkeydown=k=>{if(k.key!=="Enter"&&k.key!=="Escape")return;k.preventDefault(),k.stopPropagation();let S=k.key==="Enter"?is(r.value):void 0;S===null?s.notify({text:"Type a whole number, such as 1000, 1e6 or 2^40.",is_error:!0}):s.notify(null),typeof S=="bigint"&&e.seek(S),a.hidden=!1,a.focus()};let c=g("span",{className:"lw-figure"},"Population ",i),[h,d]=[g("span",{className:"lw-remark"}),g("span",{className:"lw-place"})],p=k=>({bare:!0,hint:k}),f=C("Follow","follow",()=>e.toggleFollow(),p("Keep the pattern in view")),u=[C("Zoom out","zoomOut",()=>e.zoom(.5),p("Zoom out ([)")),C("Zoom in","zoomIn",()=>e.zoom(2),p("Zoom in (])")),C("Fit","fit",()=>e.fit(),p("Fit the pattern (F)")),f],m=C("Full screen","fullscreen",()=>e.toggleFullScreen(),{bare:!0}),y=g("div",{className:"lw-figures"},a,r,c),v=g("div",{className:"lw-corner"},d,...u,m),w=g("div",{className:"lw-status"},y,h,v),x=g("div",{className:"lw-unseen",role:"status"});function b(){let{frame:k,setup:S}=t,[N,M]=[Fo(s),o.pointedCell];R(n,D(k.generation)),R(i,D(k.population)),R(h,N),I(h,"title",N),R(d,M?`row ${M.row}, col ${M.col}`:""),A(c,!S.panes);for(let L of[y,d])A(L,s.has("status"));A(h,s.has("status")||S.overlay||t.isWaiting);let B=!S.grid.kind||t.expect("camera")||s.stage.viewport.zoom<7;for(let L of u)A(L,s.has("zoom")&&(B||s.panel.isOpen));A(m,s.has("fullscreen")),A(w,!h.hidden||s.has("zoom")||s.has("fullscreen")),I(f,"aria-pressed",t.expect("follow"));let U=o.cursor&&M&&`Row ${M.row}, column ${M.col}: ${o.stateAt(M)?"alive":"dead"}.`||`Paused at ${k.generation} with ${k.population} alive.`;R(x,e.isRunning?"Running.":`${U} ${o.hover&&!o.cursor?"":N}`)}return{element:g("div",{},w,x),update:b}}var Yt=1000000n;function gs(s){let{connection:t,actions:e}=s,o=g("div",{className:"lw-graph","aria-hidden":"true",innerHTML:'<svg viewBox="0 -6 1000 106" preserveAspectRatio="none"><path/><path/></svg>'}),[n,i]=o.querySelectorAll("path"),l=g("input",{type:"range",title:"The population so far. Drag to rewind.","aria-label":"Generation"}),a=g("div",{className:"lw-timeline"},o,l),c=()=>t.frame.end<10n**15n;l.onpointerdown=()=>{t.expect("playing")&&e.togglePlay()},l.oninput=()=>{let[{start:d,end:p},f]=[t.frame,BigInt(l.valueAsNumber)];e.seek(c()?f:d+(p-d)*f/Yt)},l.onchange=()=>t.flush();function h(){A(a,s.has("generation"));let{start:d,end:p,graph:f,goal:u}=t.frame,m=t.expect("generation"),y=u!==null&&u<=p&&m===t.frame.generation?u:m,v=(y-d)*Yt/(p-d||1n),[w,x,b]=c()?[d,p,y]:[0n,Yt,v];I(l,"min",w),I(l,"max",x),l.valueAsNumber!==Number(b)&&(l.valueAsNumber=Number(b)),I(l,"aria-valuetext",`${D(y)} of ${D(p)}`);let[k,S]=f,N=k.length>1?k.map((M,B)=>`${M} ${100-S[B]}`).join("L"):"";I(i,"d",N&&`M${N}`),I(n,"d",N&&`M${k[0]} 100L${N}V100z`)}return{element:a,update:h}}function Vo(s){return s===null?"max":`${s.toLocaleString("en-US",{notation:"compact",maximumSignificantDigits:3})}/s`}function ws(s){let{actions:t,connection:e}=s,o={play:C("Play","play",()=>t.togglePlay(),{hint:"Play or pause (Enter)"}),back:C("Back","back",()=>t.step(-1),{hint:"One generation back (B)"}),step:C("Step","step",()=>t.step(1),{hint:"One generation on (Space)"}),reset:C("Reset","reset",()=>t.reset(),{hint:"To the start of this run (R)"}),random:C("Random","random",()=>t.random(),{hint:"Start again at random"}),clear:C("Clear","clear",()=>t.clear(),{hint:"Start again on a blank board"})};o.play.classList.add("lw-primary"),o.random.classList.add("lw-apart");let n=g("input",{type:"range",min:0,"aria-label":"Speed"});n.oninput=()=>t.setSpeed(n.valueAsNumber),n.onchange=()=>e.flush();let i=g("span",{className:"lw-reading"}),r=g("div",{className:"lw-speed"},g("span",{},"Speed"),n,i),l=C("Tools","tools",()=>s.panel.toggle(),{hint:"Patterns, rules and more"});l.classList.add("lw-more");let a=g("div",{className:"lw-toolbar"},...Object.values(o),r,l);function c(){for(let[f,u]of Object.entries({...o,speed:r}))A(u,s.has(f));A(l,s.panel.hasTabs),A(a,a.querySelector(":scope > :not([hidden])"));let h=t.isRunning?"Pause":"Play";o.play.getAttribute("aria-label")!==h&&(o.play.setAttribute("aria-label",h),o.play.firstChild?.replaceWith(zt(t.isRunning?"pause":"play")),R(o.play.lastChild,h)),V(o.back,e.frame.generation>e.frame.start),I(l,"aria-expanded",s.panel.isOpen);let[d,p]=[e.expect("speed"),t.speeds.length-1];I(n,"max",p),n.valueAsNumber!==t.speedNotch&&(n.valueAsNumber=t.speedNotch),n.style.setProperty("--lw-filled",`${100*t.speedNotch/p}%`),I(n,"aria-valuetext",d?`${d} generations a second`:"as fast as possible"),R(i,Vo(d))}return{element:a,update:c}}var bs=Math.sqrt(3)/2,[vs,Ko]=[2**-900,200];function Jt([s,t,e,o],n){let[i,r]=[Number(e-s),Number(o-t)];return n?[r+(i-1)/2,i*bs+.3]:[r,i]}function ys(s,t,e){let[o,n]=[s.down+t,s.across+e],[i,r]=[Math.floor(o),Math.floor(n)],[l,a]=[s.row+BigInt(i),s.col+BigInt(r)];return{row:l,col:a,down:o-i,across:n-r,zoom:s.zoom}}function xs(s,t,e,o){let[n,i]=Jt(s,t),r=Math.min(e/n,o/i),[l,a]=[s[0]+s[2]>>1n,s[1]+s[3]>>1n],c=h=>Number(h&1n)/2;return{row:l,col:a,down:c(s[0]+s[2]),across:c(s[1]+s[3]),zoom:r}}var Nt=class{constructor(t,e,o,n,i){this.grid=e,this.hexagonal=o,this.width=n,this.height=i;let r=e.kind?_(e):[-25n,-40n,25n,40n];this.spot=t&&"zoom"in t?t:xs(t?.box??r,o,n,i),this.leastZoom=e.kind?xs(r,o,n,i).zoom:vs,this.zoom=this.spot.zoom,this.shear=o?-.5:0,this.rowHeight=this.zoom*(o?bs:1)}point(t,e=0,o=0){let n=Number(t.row-this.spot.row)+e-this.spot.down,i=Number(t.col-this.spot.col)+o-this.spot.across+n*this.shear;return[this.width/2+i*this.zoom,this.height/2+n*this.rowHeight]}spotAt(t,e){let o=(e-this.height/2)/this.rowHeight;return ys(this.spot,o,(t-this.width/2)/this.zoom-o*this.shear)}cellAt(t,e){let{row:o,col:n,down:i,across:r}=this.spotAt(t,e),[l,a]=[[0,0],1/0];for(let c of this.hexagonal?[-1,0,1]:[])for(let h of[-1,0,1]){let[d,p]=[c+.5-i,h+.5-r],f=d*d+p*p-d*p;f<a&&([l,a]=[[c,h],f])}return{row:o+BigInt(l[0]),col:n+BigInt(l[1])}}visible(){let t=W(this.grid,this.spotAt(-this.zoom,-this.zoom)),e=W(this.grid,this.spotAt(this.width+this.zoom,this.height+this.zoom));return[t.row,t.col,e.row+1n,e.col+1n]}panned(t,e){return this.#e(this.spotAt(this.width/2-t,this.height/2-e))}zoomed(t,e=this.width/2,o=this.height/2){let n=Math.max(Math.min(this.zoom*t,Ko),vs),i=1-this.zoom/n,[r,l]=[this.width/2,this.height/2];return this.#e({...this.spotAt(r+(e-r)*i,l+(o-l)*i),zoom:n})}#e(t){if(!this.grid.kind)return t;if(t.zoom<=this.leastZoom*1.001)return null;let e=(i,r,l)=>{let a=this.hexagonal?0:Math.min(l/t.zoom,r)/2;return Math.min(Math.max(i,a),r-a)},o=e(Number(t.row)+t.down,this.grid.height,this.height),n=e(Number(t.col)+t.across,this.grid.width,this.width);return ys({row:0n,col:0n,down:0,across:0,zoom:t.zoom},o,n)}};var Wo=6,[ks,qo]=[3.5,8],Zo=1e3,ht=document.createElement("canvas");function Ms(s,t,e,o){let{context:n,viewport:i,width:r,height:l}=s;n.clearRect(0,0,r,l);let a=i.hexagonal&&s.size>=Wo,[c,h,d,p]=i.visible(),f=new Path2D;if(a){let[m,y]=[Number(d-c),Number(p-h)],v={top:c,left:h,rows:m,cols:y,shift:0,values:new Uint8Array};s.eachCell(v,(w,x,b)=>s.traceAt(f,x,b))}i.grid.kind?s.fill(a?f:s.boxPath(_(i.grid)),E):(n.fillStyle=s.palette[E],n.fillRect(0,0,r,l)),a&&!t.shift?Xo(s,t):Jo(s,t);for(let{cells:m,state:y}of e){let v=[];for(let w=0;w<m.length;w+=2)v.push({row:m[w],col:m[w+1]});s.fill(s.cellsPath(v),Kt(y,o))}let u=Math.min((i.zoom-ks)/(qo-ks),1);u>0&&i.hexagonal?s.stroke(f,Vt,1/s.ratio,[],u):u>0&&Qo(s,u)}function Yo(s){let t=0;return s.every(e=>!e||++t<Zo)}function Jo(s,t){let{context:e,viewport:o}=s,n=Math.ceil(-Math.log2(s.size*2**t.shift)-1e-6),i=n>0?ds(t,n):t,{firstRow:r,stopRow:l,firstCol:a,stopCol:c}=s.crop(i),[h,d]=[l-r,c-a];if(h<=0||d<=0)return;let p=new ImageData(d,h),[f,u,m]=[new Uint32Array(p.data.buffer),s.pixelPalette,i.values];u[E]=0;for(let S=0,N=0;S<h;S++){let M=(r+S)*i.cols+a;for(let B=M;B<M+d;B++)f[N++]=u[m[B]]}let y=i.shift&&Yo(f);(ht.width!==d||ht.height!==h)&&Object.assign(ht,{width:d,height:h}),at(ht).putImageData(p,0,0);let v=2**i.shift,[w,x]=s.point({row:i.top,col:i.left},r*v,a*v),[b,k]=[s.size*v,o.rowHeight*s.ratio*v];e.imageSmoothingEnabled=!1;for(let S of y?[0,1,2,3]:[0]){let[N,M]=[(S&1)*s.ratio,(S>>1)*s.ratio];e.setTransform(b,0,o.shear*b,k,w+N,x+M),e.drawImage(ht,0,0)}e.resetTransform()}function Xo(s,t){let e=new Map;s.eachCell(t,(o,n,i)=>{let r=t.values[o];if(r===E)return;let l=e.get(r)??new Path2D;s.traceAt(l,n,i),e.set(r,l)});for(let[o,n]of e)s.fill(n,o)}function Qo(s,t){let{context:e,size:o}=s,[n,i,r,l]=s.viewport.visible(),[a,c]=s.point({row:n,col:i}),[h,d]=[Number(r-n),Number(l-i)],[p,f]=[Math.round(a),Math.round(c)],[u,m]=[Math.round(a+d*o)-p,Math.round(c+h*o)-f];Object.assign(e,{fillStyle:s.palette[Vt],globalAlpha:t});for(let y=0;y<=h;y++)e.fillRect(p,Math.round(c+y*o),u,1);for(let y=0;y<=d;y++)e.fillRect(Math.round(a+y*o),f,1,m);e.globalAlpha=1}function Cs(s,t){let e=s.boxPath(t);s.fill(e,rt,.13),s.stroke(e,E,2),s.stroke(e,j,2,[5,4])}function As(s,{box:t,cells:e}){s.fill(s.boxPath(t),q,.07),s.fill(s.cellsPath(e),q,.75),s.stroke(s.boxPath(t),q,1,[4,4])}function Ss(s,t,e){let o=s.cellsPath([t]);e&&s.stroke(o,E,4.5),(e||s.viewport.zoom>=4)&&s.stroke(o,e?K:rt,e?2.5:1.5)}function Ns(s,t,{neighborhood:e}){let[o,n]=[e.length>>1,e[0].length>>1],i=e.flatMap((l,a)=>l.flatMap((c,h)=>c?mt(s.viewport.grid,P(t,a-o,h-n))??[]:[])),r=s.cellsPath(i);s.fill(r,K,.16),s.stroke(r,K,1)}var[tn,en,sn,on]=[10,220,160,64],nn=[80,50],Xt=class{canvas=g("canvas",{tabIndex:0,role:"application"});caption=g("figcaption");element=g("figure",{},this.canvas);ageing=new Mt;last},It=class{element=g("div",{className:"lw-stage"});width=0;height=0;room={width:0,height:0};#e;constructor(t){this.#e=t;let{panes:e}=t.connection.setup;this.panes=(e??[null]).map(()=>new Xt);for(let{element:o,caption:n}of this.panes)e&&o.prepend(n),this.element.append(o)}get viewport(){let{connection:t}=this.#e,{grid:e,rule:o}=t.setup;return new Nt(t.expect("camera"),e,o.hexagonal,this.width,this.height)}#t(){let{connection:t,isFullScreen:e}=this.#e,{grid:o,rule:n,cellSize:i}=t.setup,r=Math.max(Math.min(this.panes.length,Math.floor(this.room.width/en)),1),l=(this.room.width-tn*(r-1))/r,a=e?this.room.height/Math.ceil(this.panes.length/r)-(this.panes.length>1?36:0):Math.max(Math.min(innerHeight*.78,1100),320),[c,h]=o.kind?Jt(_(o),n.hexagonal):nn,d=Math.min(a/h,e?1/0:on),p=o.kind&&i&&!e?i:d,f=Math.min(l/c,p),u=o.kind&&!t.expect("camera"),m=!u&&(e||!(o.kind&&i)),y=w=>Math.max(Math.floor(w*devicePixelRatio+.01),1)/devicePixelRatio;this.width=y(m?l:Math.max(c*f,8));let v=u?8:e?a:sn;this.height=y(Math.max(h*f,v))}paint(t){if(!this.room.width)return;this.#t();let{connection:e,tools:o,explains:n}=this.#e,{setup:i,frame:r}=e,{viewport:l}=this;this.panes.forEach((a,c)=>{let h=w=>r.layers[c?`${w}@${c}`:w],[d,p]=[h("cells"),h("differs")],f=i.panes?.[c].rule??i.rule;a.last?.cells!==d&&(a.last={cells:d,tones:a.ageing.tones(d,h("before"),r.generation,f,n)}),this.#n(a.canvas);let u=new Ct(a.canvas,l,t);Ms(u,a.last.tones,e.ink,f.states),p&&fs(u,p,d),i.overlay&&us(u,i.overlay,r,a.last.tones);let[m,y,v]=[o.selection,o.ghost,o.pointedCell];m&&Cs(u,m),y?As(u,y):v&&n&&Ns(u,v,f),v&&(o.cursor||!y&&(n||o.name==="draw"))&&Ss(u,v,!!o.cursor||n),this.#o(a,c)})}#n(t){let[e,o]=[this.width,this.height].map(n=>Math.round(n*devicePixelRatio));t.width===e&&t.height===o&&t.style.width||(Object.assign(t,{width:e,height:o}),Object.assign(t.style,{width:`${this.width}px`,height:`${this.height}px`}),this.#e.reportSize())}#o(t,e){let{setup:o,frame:n}=this.#e.connection,i=o.panes?.[e].label;if(I(t.canvas,"aria-label",`${i??"Life board"}. Press ? for the keys.`),i===void 0)return;let r=[i,`${D(BigInt(n.populations?.[e]??0))} alive`],l=n.differing?.[e];e&&typeof l=="number"&&r.push(`${D(l)} different`),R(t.caption,r.join(" \xB7 ")),t.caption.style.width=`${this.width}px`}};var Is=4*2**20,Tt=class{#e;constructor(t,e){this.#e=t;let{root:o}=t;document.addEventListener("paste",n=>this.#t(n),{signal:e,capture:!0});for(let n of["dragenter","dragover","dragleave","drop"])o.addEventListener(n,i=>this.#n(i),{signal:e})}#t(t){let e=this.#e.root.querySelector(":focus");!e||e.matches("textarea, input:not([type=range])")||(t.preventDefault(),t.stopPropagation(),this.#o(t.clipboardData))}#n(t){this.#e.canEditWithPython&&(t.preventDefault(),t.stopPropagation(),this.#e.root.classList.toggle("lw-dropping",["dragenter","dragover"].includes(t.type)),t.type==="drop"&&this.#o(t.dataTransfer))}#o(t){if(!t||!this.#e.canEditWithPython)return;let e=t.getData("text/plain");this.open(t.files[0]&&!(e&&t.files[0].type.startsWith("image/"))?t.files[0]:new Blob([e]))}async open(t){let e=this.#e,o=0,n;do{let i=await t.slice(o,o+Is).arrayBuffer().catch(()=>null);if(!i)return e.notify({text:"That cannot be read. Is it a folder?",is_error:!0});n=await e.connection.request({type:"upload",offset:o,size:t.size},[i]),o+=Is}while(n&&o<t.size);n?.source&&e.tools.pickUp(n),e.focusBoard()}#s(t){return this.#e.connection.request({type:"export",format:"rle",...t})}copy(t){return this.#i(this.#s({selected:t}),"Copied as RLE.")}cut(){this.#e.tools.selection&&this.#i(this.#s({selected:!0,cut:!0}),"Cut as RLE.")}copyAsPython(){return this.#i(this.#s({format:"python"}),"Copied. Paste it into a cell to rebuild this board.")}async#i(t,e){let o=t.then(n=>n?new Blob([n],{type:"text/plain"}):Promise.reject());o.catch(()=>{});try{await navigator.clipboard.write([new ClipboardItem({"text/plain":o})]),this.#e.say(e)}catch{let n=await t;n&&this.#e.notify({text:"The browser would not copy this. Copy it from here:"},n)}}async download(){let t=await this.#s({});if(!t)return;let e=URL.createObjectURL(new Blob([t],{type:"text/plain"}));g("a",{href:e,download:"pattern.rle"}).click(),setTimeout(()=>URL.revokeObjectURL(e),6e4)}};function Ts(s,t,e){let{tools:o,actions:n,stage:i,connection:r}=s,l=new Map,a=null,c=null,h=w=>{let{left:x,top:b,width:k,height:S}=t.getBoundingClientRect();return[(w.clientX-x)*i.width/k,(w.clientY-b)*i.height/S]},d=w=>i.viewport.cellAt(...w),p=()=>{c&&(a=o.press(d(c))),c=null};function f(w){if(w.button===2)return;w.button===1&&w.preventDefault(),t.focus({preventScroll:!0}),t.setPointerCapture(w.pointerId);let x=h(w);l.set(w.pointerId,x),[o.hover,o.cursor]=[d(x),null],l.size>1||w.button===1||w.shiftKey||o.name==="pan"?[a,c]=["pan",null]:(c=x,w.pointerType!=="touch"&&p()),s.refresh()}function u(w){let[x,b]=[h(w),l.get(w.pointerId)],k=(M,B)=>Math.hypot(M[0]-B[0],M[1]-B[1]);if(b&&l.set(w.pointerId,x),c&&k(c,x)>6&&p(),b&&a==="pan"&&s.canLookAround){let M=[...l].find(([L])=>L!==w.pointerId)?.[1],B=M?.5:1,[z,U]=[(x[0]-b[0])*B,(x[1]-b[1])*B];if(n.aim(i.viewport.panned(z,U)),M&&k(b,M)){let L=k(x,M)/k(b,M);n.aim(i.viewport.zoomed(L,(x[0]+M[0])/2,(x[1]+M[1])/2))}}let[S,N]=[d(x),o.hover];S.row===N?.row&&S.col===N.col||([o.hover,o.cursor]=[S,null],b&&a!=="pan"&&a?.move?.(S),s.refresh())}function m(w){!l.delete(w.pointerId)||l.size||(w.type==="pointerup"&&p(),a!=="pan"&&a?.release?.(),[a,c]=[null,null],r.flush(),s.refresh())}function y(w){if(!t.matches(":focus")||!s.canLookAround)return;let x=w.deltaY*(w.deltaMode?30:1);if(x>0&&!r.expect("camera")&&!w.ctrlKey)return;w.preventDefault(),w.stopPropagation();let b=Math.max(Math.min(-x/(w.ctrlKey?70:300),1),-1);n.aim(i.viewport.zoomed(2**b,...h(w)))}function v(w){w.pointerType!=="touch"&&(o.hover=null),s.refresh()}t.addEventListener("pointerdown",f,{signal:e}),t.addEventListener("pointermove",u,{signal:e}),t.addEventListener("pointerup",m,{signal:e}),t.addEventListener("pointercancel",m,{signal:e}),t.addEventListener("pointerleave",v,{signal:e}),t.addEventListener("wheel",y,{signal:e,passive:!1}),t.addEventListener("mousedown",w=>w.shiftKey&&w.stopPropagation(),{signal:e})}var rn=.02,ln=0,Bt=class{hover=null;cursor=null;held=null;state=1;#e="draw";#t=null;#n=null;#o;#s;constructor(t){this.#o=t,this.#s=t.connection}get name(){if(this.held)return"stamp";let t=this.#e!=="select"||!this.#s.standalone;return this.#s.setup.editable?t?this.#e:"draw":"pan"}choose(t){[this.#e,this.held,this.#n]=[t,null,null],t==="draw"&&this.select(null),this.#o.refresh()}get#i(){return this.#s.setup.grid}get pointedCell(){let t=this.cursor??this.hover;return t&&Lt(this.#i,t)?t:null}get selection(){return this.#n&&this.cursor?$t(this.#n,this.cursor):this.#s.expect("selection")}select(t){this.#n=null,(t||this.selection)&&this.#s.stream({type:"select",box:t},{selection:t})}selectAll(){this.choose("select");let t=this.#i.kind?{selection:_(this.#i)}:{};this.#s.send({type:"select",all:!0},t)}pickUp(t){this.select(null),this.held={stamp:t,turn:F.none};let{rule:e,ruleName:o,namedRules:n={}}=this.#s.setup,i=Object.keys(n).find(c=>n[c]===t.rule)??t.rule,r={type:"set",name:"rule",value:t.rule},l=`${t.name} was made for the rule ${i}. This board runs ${o}.`,a=t.rule&&t.rule!==e.text&&!e.isFunction;this.#o.notify(a?{text:l,offer:`Switch to ${i}`,accept:r}:null)}cancel(){let t=!!(this.held||this.selection||this.cursor);return this.held?this.held=null:this.selection?this.select(null):this.cursor=null,t}turn(t){let e=this.#s.setup.rule.hexagonal?oe(t):t;this.held?this.held.turn=ne(this.held.turn,e):this.selection&&this.#s.send({type:"move",down:0,across:0,...e}),this.#o.refresh()}nudge(t,e){this.selection&&this.#s.send({type:"move",down:t,across:e})}get ghost(){let t=this.pointedCell;return this.#t??(this.held&&t?this.#r(t,this.held):null)}#r(t,{stamp:e,turn:o}){let n=[BigInt(e.rows),BigInt(e.cols)],[i,r]=o.transposed?n.reverse():n,[l,a]=[t.row-i/2n,t.col-r/2n];this.#i.kind==="P"&&([l,a]=this.#l(l,a,i,r));let c=ie(e.cells,Number(e.rows),Number(e.cols),o),h=[];for(let d=0;d<c.length;d+=2){let p=mt(this.#i,P({row:l,col:a},c[d],c[d+1]));p&&h.push(p)}return{box:[l,a,l+i,a+r],cells:h}}#l(t,e,o,n){let[,,i,r]=_(this.#i);return this.#i.kind?[st(t,0n,i-o),st(e,0n,r-n)]:[t,e]}stateAt(t){for(let{cells:e,state:o}of this.#s.ink.reverse())for(let n=0;n<e.length;n+=2)if(e[n]===t.row&&e[n+1]===t.col)return o;return Z(this.#s.frame.layers.cells,t)??0}press(t){let{selection:e}=this;if(this.#s.expect("follow")&&this.#s.expect("playing")&&this.#o.actions.aim(this.#o.stage.viewport.spot),this.name==="stamp")return{release:()=>this.#a()};if(this.name==="draw")return this.#h(t);if(e&&X(e,t))return this.#c(e,t);let o=W(this.#i,t);return this.select(null),{move:n=>this.select($t(o,W(this.#i,n)))}}pressAtCursor(){let{cursor:t,selection:e}=this;!t||this.name==="pan"||(this.name!=="select"?this.press(t).release?.():this.#n?this.select(e):this.#n=t,this.#s.flush())}#a(){let{ghost:t,held:e}=this;if(!t||!e)return;let[o,n]=t.box,i=[{cells:t.cells.flatMap(({row:r,col:l})=>[r,l]),state:1}];this.#s.send({type:"stamp",source:e.stamp.source,top:o,left:n,...e.turn},{ink:i})}#h(t){if(this.#o.stage.viewport.zoom<rn)return this.#o.notify({text:"Zoom in to draw: a pixel covers many cells here."}),{};let e=Math.min(this.state,this.#s.setup.rule.states-1),[o,n]=[this.stateAt(t)===e?0:e,++ln],i=l=>{let c=l.filter(h=>Lt(this.#i,h)).flatMap(({row:h,col:d})=>[h,d]);c.length&&this.#s.stream({type:"draw",stroke:n,state:o,cells:c},{ink:[{cells:c,state:o}]})};this.#s.expect("playing")&&this.#s.hold();let r=t;return i([t]),{move:l=>{i(se(r,l)),r=l}}}#c(t,e){let[o,n,i,r]=t,l=this.#s.frame.layers.cells,a=[];l?.values.forEach((d,p)=>{if(!d||l.shift||a.length>2e4)return;let f={row:l.top,col:l.left},u=P(f,Math.floor(p/l.cols),p%l.cols);X(t,u)&&a.push(u)});let[c,h]=[0n,0n];return{move:({row:d,col:p})=>{let[f,u]=this.#l(o+d-e.row,n+p-e.col,i-o,r-n);[c,h]=[f-o,u-n],this.#t={box:[f,u,i+c,r+h],cells:a.map(m=>({row:m.row+c,col:m.col+h}))}},release:()=>{let d=this.#t;if(this.#t=null,!d||!(c||h))return;let p=[a,d.cells].map((f,u)=>({cells:f.flatMap(({row:m,col:y})=>[m,y]),state:u}));this.#s.send({type:"move",down:c,across:h},{selection:d.box,ink:p})}}}};var an=3e3,dt=class{root=g("div",{className:"life-widget",role:"group","aria-label":"Game of Life"});notice=null;saying="";#e={isVisible:!1,width:0,height:0,dark:!1};#t=!1;#n;#o;constructor(t,e,o){this.#n=e,this.connection=t,this.actions=new xt(this),this.tools=new Bt(this),this.stage=new It(this),this.clipboard=new Tt(this,o),this.panel=new bt(this);let[n,...i]=[ws,Ke,gs,ms,We].map(l=>l(this));this.#o=[n,...i,this.panel];let r=g("div",{className:"lw-main"},this.stage.element,...i.map(l=>l.element));this.root.append(n.element,g("div",{className:"lw-body"},r,this.panel.element)),e.append(this.root);for(let{canvas:l}of this.stage.panes)Ts(this,l,o);Ze(this,o),this.#s(o),this.#i()}#s(t){let{connection:e,stage:o,root:n}=this,i=()=>{this.#e.dark=rs(this.#n),e.reviewViewers(),this.refresh()},r=new ResizeObserver(([{contentRect:c}])=>{o.room=c,i()}),l=new IntersectionObserver(c=>{this.#e.isVisible=c[c.length-1].isIntersecting,i()});r.observe(o.element),l.observe(n),e.viewers.add(this.#e),e.addEventListener("change",()=>this.refresh(),{signal:t}),document.addEventListener("visibilitychange",i,{signal:t}),addEventListener("resize",i,{signal:t}),as(i,t);let a=c=>{c.target.closest("[aria-disabled=true]")&&c.stopPropagation()};n.addEventListener("click",a,{signal:t,capture:!0}),t.addEventListener("abort",()=>{r.disconnect(),l.disconnect(),e.viewers.delete(this.#e),e.reviewViewers(),n.remove()})}has(t){return this.connection.setup.controls.includes(t)}get canEditWithPython(){return this.connection.setup.editable&&!this.connection.standalone}get canExport(){return!this.connection.setup.panes&&(this.connection.standalone?.hasCells??!0)}get canLookAround(){return this.has("zoom")||!this.connection.setup.grid.kind}get explains(){return![null,"objects"].includes(this.connection.setup.overlay)}get isFullScreen(){return this.root.matches(":fullscreen")}reportSize(){Object.assign(this.#e,{width:this.stage.width,height:this.stage.height}),this.connection.reviewViewers()}notify(t,e){this.notice=t&&{notice:t,toCopy:e},this.refresh()}say(t){this.saying=t,this.refresh(),setTimeout(()=>{this.saying===t&&(this.saying=""),this.refresh()},an)}focusBoard(){this.stage.panes[0].canvas.focus({preventScroll:!0}),this.refresh()}leave(){let t=this.root.closest("[tabindex]");for(let{canvas:e}of this.stage.panes)e.blur();t?.focus({preventScroll:!0})}refresh(){this.#t||(this.#t=!0,requestAnimationFrame(()=>{this.#t=!1,this.#i()}))}#i(){let{setup:t,frame:e}=this.connection,o=t.palettes[Number(this.#e.dark)],{root:n}=this,i=this.isFullScreen?it(o[E])<.5:this.#e.dark;n.classList.toggle("lw-dark",i),n.style.setProperty("--lw-mark",o[K]),I(n,"data-tool",this.tools.name==="pan"&&!this.canLookAround?"none":this.tools.name),this.stage.paint(o);for(let r of this.#o)r.update();this.stage.room.width&&I(n,"data-generation",e.generation)}};function cn(){let s;return{initialize({model:t}){return s=new Q(t),()=>s?.close()},render({model:t,el:e}){let o=new AbortController;return s??=new Q(t),new dt(s,e,o.signal),()=>o.abort()}}}function Cl(s,t,e){let o={_setup:t,_frame:Uint8Array.from(atob(e),i=>i.charCodeAt(0))},n={get:i=>o[i],on(){},send(){}};new dt(new Q(n,!0),s,new AbortController().signal)}export{cn as default,Cl as showSaved};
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
