var ts=s=>s.map(BigInt);function po(s,t,e){if(e===64)return new Float64Array(s.slice().buffer);let n=new Uint8Array(t),o=(1<<e)-1;for(let i=0;i<s.length;i++)for(let r=s[i],a=i*8/e;r;r>>=e)n[a++]=r&o;return n}function Me(s){let t=ArrayBuffer.isView(s)?new Uint8Array(s.buffer,s.byteOffset,s.byteLength):new Uint8Array(s),e=4+new DataView(t.buffer,t.byteOffset).getUint32(0,!0),n=JSON.parse(new TextDecoder().decode(t.subarray(4,e)));if(n.version!==1)throw new Error(`Unknown frame version ${n.version}`);let o={};for(let{name:a,top:l,left:c,rows:h,cols:u,bits:d,shift:p}of n.layers){let f=t.subarray(e,e+Math.ceil(h*u*d/8)),g;o[a]={top:BigInt(l),left:BigInt(c),rows:h,cols:u,shift:p,get values(){return g??=po(f,h*u,d),g}},e+=f.length}if(n.ahead){let{after:a,report:l,sizes:c}=n.ahead,h=c.map(u=>(e+=u,Me(t.subarray(e-u,e))));n.ahead={after:BigInt(a),report:l,frames:h}}for(let a of["generation","population","start","end","goal"])n[a]=a in n&&n[a]!==null?BigInt(n[a]):null;let{camera:i,selection:r}=n;return i?.box?i.box=ts(i.box):i&&Object.assign(i,{row:BigInt(i.row),col:BigInt(i.col)}),{...n,selection:r?ts(r):null,layers:o}}var es=s=>({...s,overlay:s.overlay??null,grid:{...s.grid,infinite:!s.grid.height||!s.grid.width}});function ss(s){return JSON.parse(JSON.stringify(s,(e,n)=>typeof n=="bigint"?String(n):n??void 0))}function J(s,{row:t,col:e}){if(!s||s.shift)return;let[n,o]=[Number(t-s.top),Number(e-s.left)];return n>=0&&o>=0&&n<s.rows&&o<s.cols?s.values[n*s.cols+o]:void 0}function z(s,{top:t,left:e,rows:n,cols:o}){let i=new Uint8Array(n*o),[r,a]=[Number(s.top-t),Number(s.left-e)],[l,c]=[Math.max(a,0),Math.min(a+s.cols,o)];for(let h=Math.max(r,0);h<Math.min(r+s.rows,n)&&l<c;h++){let u=(h-r)*s.cols-a;i.set(s.values.subarray(u+l,u+c),h*o+l)}return i}var wt=(s,t)=>(s%t+t)%t;function ns(s,t,e,n){return s.twists[n]?e%2?(n?s.height:s.width)-1-t-s.shifts[n]:t:t+e*s.shifts[n]}function yt(s,t,e){let{height:n,width:o,kind:i}=s,[r,a]=[n&&Math.floor(t/n),o&&Math.floor(e/o)];if(!r&&!a)return[t,e];if(i==="P")return null;if(s.infinite)return[t-r*n,e-a*o];if(i==="S"){let h=wt(r%2?-1-t:t,n),u=wt(a%2?-1-e:e,o);return(r+a)%2?[u,h]:[h,u]}let l=ns(s,e,r,0),c=ns(s,wt(t,n),Math.floor(l/o),1);return[wt(c,n),wt(l,o)]}var $=({row:s,col:t},e,n)=>({row:s+BigInt(e),col:t+BigInt(n)});function ct(s,t){let e=yt(s,Number(t.row),Number(t.col));return e?{row:s.height?BigInt(e[0]):t.row,col:s.width?BigInt(e[1]):t.col}:null}var U=s=>[0n,0n,BigInt(s.height),BigInt(s.width)],vt=([s,t,e,n],{row:o,col:i})=>o>=s&&o<e&&i>=t&&i<n;function at(s,t){let e=D(s,t);return e.row===t.row&&e.col===t.col}var it=(s,t,e)=>s>e?e>t?e:t:s<t?t:s;function D(s,{row:t,col:e},n=1n,o=1n){let[,,i,r]=U(s);return{row:i?it(t,0n,i-n):t,col:r?it(e,0n,r-o):e}}function $t(s,t){let[e,n]=s.row<t.row?[s.row,t.row]:[t.row,s.row],[o,i]=s.col<t.col?[s.col,t.col]:[t.col,s.col];return[e,o,n+1n,i+1n]}function os(s){let t=(e,n)=>e.map((o,i)=>i<2==o<n[i]?o:n[i]);return s.reduce((e,n)=>e&&n?t(e,n):e??n,null)}var is=s=>s.flatMap((t,e)=>e%2?[]:[[t,s[e+1],t+1n,s[e+1]+1n]]);function rs(s,t){let[e,n]=[Number(t.row-s.row),Number(t.col-s.col)],o=Math.max(Math.abs(e),Math.abs(n));return Array.from({length:o},(i,r)=>$(s,Math.round(e*(r+1)/o),Math.round(n*(r+1)/o)))}var V={none:{transposed:!1,flipRows:!1,flipCols:!1},right:{transposed:!0,flipRows:!1,flipCols:!0},left:{transposed:!0,flipRows:!0,flipCols:!1},mirror:{transposed:!1,flipRows:!1,flipCols:!0},upend:{transposed:!1,flipRows:!0,flipCols:!1}};function as({transposed:s,flipRows:t}){let e=s||t;return{transposed:!s,flipRows:e,flipCols:e}}function ls(s,t){let[e,n]=t.transposed?[s.flipCols,s.flipRows]:[s.flipRows,s.flipCols];return{transposed:s.transposed!==t.transposed,flipRows:e!==t.flipRows,flipCols:n!==t.flipCols}}function Pt(s,t,e,n){let[o,i]=n.transposed?[e,t]:[t,e],r=[];for(let a=0;a<s.length;a+=2){let[l,c]=n.transposed?[s[a+1],s[a]]:[s[a],s[a+1]];r.push(n.flipRows?o-1-l:l,n.flipCols?i-1-c:c)}return r}var _t=1024,Se=new Uint8Array(256).fill(1,1,2);function hs(s,{kind:t,infinite:e,height:n,width:o}){if(!t||!e)return s;let i={...s,...n?{top:0n,rows:n}:{left:0n,cols:o}};return{...i,values:z(s,i)}}function zt(s,t,e){let n=hs(s,t),[o,i]=[n.top-BigInt(e),n.left-BigInt(e)],r={top:o,left:i,rows:n.rows+2*e,cols:n.cols+2*e},a=z(n,r);for(let l=0;t.kind&&l<r.rows;l++){let c=l>=e&&l<r.rows-e;for(let h=0;h<r.cols;h+=c&&h===e-1?n.cols+1:1){let u=yt(t,l-e,h-e);!u||u[1]<0||u[1]>=n.cols||(a[l*r.cols+h]=n.values[u[0]*n.cols+u[1]]??0)}}return{...r,shift:0,values:a}}function us(s,t,e){let[n,o,i]=[s.rows-2,s.cols-2,s.values],r=new e(n*o);for(let a=0;a<n;a++)for(let l=0,c=a*s.cols,h=0;l<s.cols;l++,c++){let u=Se[i[c]],d=Se[i[c+s.cols]],p=Se[i[c+2*s.cols]];h=h<<1&438|u<<6|d<<3|p,l>=2&&(r[a*o+l-2]=t[h])}return{top:s.top+1n,left:s.left+1n,rows:n,cols:o,shift:0,values:r}}function Ae(s,t){let[e,n]=[(t.length-3)/2,(t[0].length-3)/2],o=new Float64Array(512).map((i,r)=>{let a=0;for(let l=0;l<9;l++){let c=t[Math.floor(l/3)+e]?.[l%3+n]??0;a+=r>>8-l&1?c:0}return a});return us(s,o,Float64Array)}var ht=s=>!!(s.table||s.tree);function mo(s,t,e){let[n,o,i]=[s.rows-2,s.cols-2,s.values],r=new Uint16Array(n*o);for(let l of t)for(let c=0,h=0;c<n;c++){let u=(c+1+l[0])*s.cols+1+l[1];for(let d=0;d<o;d++,h++)r[h]=l[2+r[h]*e+i[u+d]]}let a=new Uint8Array(r);return{top:s.top+1n,left:s.left+1n,rows:n,cols:o,shift:0,values:a}}var cs=new WeakMap;function Ce(s,t){if(t.tree)return mo(s,t.tree,t.states);let e=cs.get(t)??Uint8Array.from(t.table??"",Number);cs.set(t,e);let n=us(s,e,Uint8Array);if(t.states>2){let o=z(s,n);for(let i=0;i<o.length;i++)(o[i]>1||o[i]&&!n.values[i])&&(n.values[i]=(o[i]+1)%t.states)}return n}function rt(s){let[t,e,n,o]=[s.rows,-1,s.cols,-1];for(let l=0,c=0;l<s.rows;l++)for(let h=0;h<s.cols;h++,c++)s.values[c]&&(l<t&&(t=l),h<n&&(n=h),h>o&&(o=h),e=l);let[i,r]=e<0?[0,0]:[e-t+1,o-n+1],a={top:s.top+BigInt(t),left:s.left+BigInt(n),rows:i,cols:r};return{...a,shift:0,values:z(s,a)}}function ds(s){let{top:t,left:e,rows:n,cols:o}=rt({...s,top:0n,left:0n}),r=[t,e,t+BigInt(n),e+BigInt(o)].map((a,l)=>(a<<BigInt(s.shift))+(l%2?s.left:s.top));return n?r:null}function ps(s,t,e){let n=Ce(zt(s,t,t.infinite?2:1),e);return t.infinite?rt(hs(n,t)):n}function Dt(s,t,e,n){let{top:o,left:i,rows:r,cols:a}=s;t.infinite&&!r&&([o,i]=e);for(let c=0;t.infinite&&c<e.length;c+=2){let[h,u]=[Number(e[c]-o),Number(e[c+1]-i)];if([r,a]=[Math.max(r,h+1)-Math.min(h,0),Math.max(a,u+1)-Math.min(u,0)],[o,i]=[h<0?e[c]:o,u<0?e[c+1]:i],Math.max(r,a)>Math.max(_t,s.rows,s.cols))return null}let l=z(s,{top:o,left:i,rows:r,cols:a});for(let c=0;c<e.length;c+=2){let[h,u]=[Number(e[c]-o),Number(e[c+1]-i)];h>=0&&u>=0&&h<r&&u<a&&(l[h*a+u]=n)}return{top:o,left:i,rows:r,cols:a,shift:0,values:l}}var go=2**22;function wo(s,t){if(t===2)return s?"o":"b";if(!s)return".";let e=Math.floor((s-1)/24);return(e?String.fromCharCode(111+e):"")+String.fromCharCode(65+(s-1)%24)}function yo(s){return/^[b.o]$/.test(s)?+(s==="o"):24*(s.length>1?s.charCodeAt(0)-111:0)+s.charCodeAt(s.length-1)-64}function Ne({infinite:s,kind:t,width:e,height:n,boundary:o}){return s||/\d/.test(o)?o:`${t}${e}${t==="K"?"*":""},${n}`}function jt(s,{grid:t,rule:e,ruleInFiles:n=""},o){let{top:i,left:r,rows:a,cols:l,values:c}=rt(s),h=[],u=p=>{let f=h.at(-1);f?.[1]===p?f[0]++:h.push([1,p])};for(let p=0;p<a;p++){let f=c.subarray(p*l,(p+1)*l);p&&u("$");for(let g of f.subarray(0,f.findLastIndex(Boolean)+1))u(wo(g,e.states))}let d=`${h.map(([p,f])=>(p>1?p:"")+f).join("")}!`;return{generation:`${o}`,top:`${i}`,left:`${r}`,rows:`${a}`,cols:`${l}`,runs:d.match(/.{0,69}[^0-9p-y]/g)?.join(`
`)??"",rule:n,boundary:Ne(t)}}function xt({runs:s}){let t=[],[e,n]=[0,0];for(let[,o,i]of s.replace(/\s/g,"").matchAll(/(\d*)([p-y]?[^\d!])/g)){let[r,a]=[Number(o||1),i==="$"?0:yo(i)];for(let l=0;a&&l<r;l++)t.push({y:e,x:n+l,state:a});[e,n]=i==="$"?[e+r,0]:[e,n+r]}return t}function Ie(s){let[t,e]=[Number(s.rows),Number(s.cols)];if(t*e>go)return null;let n=new Uint8Array(t*e);for(let{y:o,x:i,state:r}of xt(s))n[o*e+i]=r;return{top:BigInt(s.top),left:BigInt(s.left),rows:t,cols:e,shift:0,values:n}}function Ut({generation:s,top:t,left:e,rows:n,cols:o,runs:i,rule:r,boundary:a},l){let[c,h]=[BigInt(e)-BigInt(l.width>>1),BigInt(t)-BigInt(l.height>>1)],u=a==="infinite",d=r&&`, rule = ${r}${u?"":`:${a}`}`;return[`#CXRLE Pos=${c},${h} Gen=${s}`,...r?[]:["#C Made under a rule that RLE cannot hold, so it is left out."],...r&&!u?[]:[`#C boundary = ${a}`],`x = ${o}, y = ${n}${d}`,i,""].join(`
`)}var vo=512*512,xo=2e4,Te=10;function Ht(s,t){return[...s.filter(({generation:n})=>BigInt(n)<BigInt(t.generation)).filter(({runs:n},o)=>!o||n.length<=xo).slice(0,Te-1),t]}function Ft({frame:s,setup:t,ink:e}){let{whole:n,snapshot:o,layers:i,generation:r}=s,a=n?i.cells:o&&Ie(o);if(!a)return o??null;let l={...t.grid,infinite:t.grid.infinite||!n};for(let{cells:c,state:h}of e)a=Dt(a,l,c,h)??a;return jt(a,t,n||!o?r:BigInt(o.generation))}function Oe(s,{grid:t,ruleInFiles:e=""}){let[n,...o]=s.flatMap(d=>{let f=d.rule===e&&d.boundary===Ne(t)&&Ie(d);return f?{board:d,cells:f,generation:BigInt(d.generation)}:[]});if(!n)return null;let{board:i,cells:r,generation:a}=n,l={top:0n,left:0n,rows:t.height,cols:t.width,shift:0},c=(t.infinite?r.values.length:t.height*t.width)<=vo,h=d=>c&&!t.infinite?{...l,values:z(d,l)}:d,u=o.map(d=>[`edit+${d.generation-a}`,h(d.cells)]);return{generation:a,start:a,end:a,population:BigInt(xt(i).length),graph:[[],[]],ending:null,labels:null,whole:c,snapshot:i,layers:{cells:h(r),...Object.fromEntries(u)}}}var fs="life_widget.drawing.",[bo,ko,Mo]=[90,1e6,5],So=["generation","top","left","rows","cols"],Ao=s=>So.every(t=>/^-?\d+$/.test(s?.[t]))&&[s.runs,s.rule,s.boundary].every(t=>typeof t=="string");function Gt(s){try{return s()}catch{return}}function Co(){return(Gt(()=>Object.keys(localStorage))??[]).filter(t=>t.startsWith(fs)).map(t=>{let e=localStorage.getItem(t)??"",n={savedAt:0,...Gt(()=>JSON.parse(e))};return{name:t,size:e.length,drawing:n}}).sort((t,e)=>e.drawing.savedAt-t.drawing.savedAt)}function ms(){let s=Date.now()-bo*864e5,t=[],e=0;for(let{name:n,size:o,drawing:i}of Co()){let r=t.filter(({place:c})=>c===i.place),a=r.some(({boards:c})=>Ee(c,i.boards)),l=r.length<Mo&&e+o<=ko;i.savedAt>=s&&l&&!a?(t.push(i),e+=o):localStorage.removeItem(n)}return t}var Ee=(s,t)=>JSON.stringify(s)===JSON.stringify(t),Vt=s=>ms().filter(t=>t.version===1&&t.place===s&&Gt(()=>t.boards.length&&t.boards.every(Ao)));function Kt(s){Gt(()=>localStorage.setItem(fs+s.id,JSON.stringify(s))),ms()}var Io=200,Be="life_widget.kept",ut=()=>Math.random().toString(36).slice(2),Wt=class{current=[];#t=[];#e=-1;#o=ut();#s="";#n=0;#r=0;#i;#a=!0;#c=!1;#h;#l;constructor(t,e){this.#h=t,this.#l=e,t.setup.origin&&(this.#s=this.#f(),this.#p(!t.frame.drawing),e?.pathChanged?.connect(()=>this.#d()),t.addEventListener("change",()=>this.#u()),addEventListener(Be,this.#g))}close(){removeEventListener(Be,this.#g)}#g=t=>{this.#c||t.detail!==this.#s||(this.#p(!this.#n),this.#h.dispatchEvent(new CustomEvent("change",{detail:{}})))};#f(){let{origin:t,modelId:e}=this.#h.setup,{path:n,model:o}=this.#l??{},i=document.getElementById("jupyter-config-data")?.textContent,r=n&&i?JSON.parse(i).baseUrl:location.pathname,l=o?.nbformatMinor>=5&&t?.cell||t?.code,c=n||t?.notebook||e;return JSON.stringify([r,t?.folder,c,l,t?.number])}#p(t){this.#t=Vt(this.#s),this.#e=t&&!this.#t[0]?.isDismissed?0:-1}#d(){let[t,e]=[Vt(this.#s),this.#f()];for(let n of t)Kt({...n,id:ut(),place:e});[this.#s,this.#o]=[e,ut()]}#u(){let{frame:t,can:e}=this.#h;e.edit!==this.#a&&((e.edit?this.#n:!this.current.length)&&this.#p(!0),e.edit&&(this.current=[]),[this.#a,this.#o,this.#n]=[e.edit,ut(),0]),this.#m();let n=t.drawing??0;n!==this.#n&&(this.#n=n,clearTimeout(this.#i),n?this.#i=setTimeout(()=>this.#y(),Io):[this.current,this.#o]=[[],ut()])}#m(){let t=this.#h,n=(t.isWaiting?t.ink:[]).reduce((i,{cells:r})=>i+r.length,0),o=n&&n!==this.#r&&Ft(t);this.#r=n,!(!o||o.rows==="0")&&this.#w(Ht(this.current,o))}async#y(){let t=this.#n,e=await this.#h.request({type:"drawing"});e&&(t===this.#n&&(this.current=e),e.length&&this.#w(e))}#w(t){let[e,n,o]=[this.#o,this.#s,Date.now()],i=this.#h.setup.origin?.world??"";Kt({version:1,id:e,place:n,world:i,savedAt:o,boards:t,isDismissed:!1}),this.#c=!0,dispatchEvent(new CustomEvent(Be,{detail:n}))}get earlier(){return this.#t.filter(({boards:t})=>!Ee(t,this.current))}get offer(){return this.earlier[this.#e]}offerNext(){this.#e=(this.#e+1)%this.earlier.length}dismiss(){this.#e=-1;let t=new Set(this.#t.map(({id:e})=>e));for(let e of Vt(this.#s))t.has(e.id)&&Kt({...e,isDismissed:!0})}async restore(){let{offer:t}=this;if(!t)return;let e=t.world!==this.#h.setup.origin?.world;this.#o=ut(),await this.#h.request({type:"restore",boards:t.boards,cellsOnly:e})&&(this.#e=-1)}};var qt=[50,80];function gs(s){if(!s||"zoom"in s)return!!s&&s.zoom<4;let[t,e,n,o]=s.box;return n-t>200n||o-e>200n}function Le(s,t,e){let{top:n,left:o,rows:i,cols:r}=rt(s);if(!i&&!(t.infinite&&!e))return e;let a=BigInt(Math.floor(Math.max(i,r)/50)+6),[l,c]=[U(t),e&&"box"in e?e.box:null],[h,u]=[0,1].map(p=>{let f=(i?[n,o][p]:0n)-a,g=BigInt([i,r][p])+2n*a,v=BigInt(Math.max(Number(g*6n/5n),qt[p])),y=f-(v-g)/2n,x=c?c[p+2]-c[p]:0n;return c&&g<=x&&x<=2n*v&&([v,y]=[x,it(c[p],f+g-x,f)]),t.infinite?[y,y+v]:(v=it(v,0n,l[p+2]),y=it(y,0n,l[p+2]-v),[y,y+v])}),d=[h[0],u[0],h[1],u[1]];return d.every((p,f)=>p===l[f])?null:{box:d}}var[To,Oo]=[2**18,200],ws=new WeakMap;function bt(s){let t=ws.get(s);if(t===void 0){let{values:e}=s;t=0;for(let n=0;n<e.length;n++)t+=e[n]+255>>8;ws.set(s,t)}return t}function ys(s,{grid:t,rule:e,overlay:n,diagramRows:o}){let i=t.infinite?zt(s.now.cells,{...t,kind:""},1):s.now.cells,r={cells:i,before:s.before};if(o&&(r.past=s.rowsAbove(o-1)),n&&ht(e)&&i.values.length<=To){let a=zt(i,t,t.infinite?4:1);r.around=a,r.next=Ce(a,e),r.counts=Ae(a,e.neighborhood),n==="convolution"&&(r.totals=Ae(a,e.kernel))}return r}function vs(s){let t=Math.ceil(s.moments.length/Oo),e=s.moments.filter((i,r)=>r%t===0),n=e.map(i=>bt(i.cells)),o=Math.max(...n,1);return[e.map(({age:i})=>1e3*i/(s.end||1)),n.map(i=>100*i/o)]}var kt=class s{before;end=0;past;#t=1;#e=0;#o;constructor(t,e,n){this.start=e,this.#o=n,this.now={cells:t,age:0,isEdit:!0},this.moments=[this.now]}copy(){let t=this.moments.filter(r=>r.isEdit||r===this.now),{now:e,end:n,before:o,past:i}=this;return Object.assign(new s(e.cells,this.start,this.#o),{moments:t,now:e,end:n,before:o,past:i})}edit(t){let{age:e}=this.now;[this.now,this.end,this.before]=[{cells:t,age:e,isEdit:!0},e,void 0],this.moments=[...this.moments.filter(n=>n.age<e),this.now]}addLaterEdit(t,e){this.moments.push({cells:t,age:e,isEdit:!0}),this.end=e}rowsAbove(t){let[{moments:e,past:n},{age:o,cells:{cols:i}}]=[this,this.now],r=Math.min(t,o+(n?.rows??0)),a=new Uint8Array(r*i);n&&r>o&&a.set(n.values.subarray((o-r)*i));let l=e.findLastIndex(c=>c.age<=Math.max(o-r,0));for(let{cells:c,age:h}=e[l];h<o;h++)h>=o-r&&a.set(c.values,(h-o+r)*i),c=e[l+1]?.age===h+1?e[++l].cells:this.#o(c);return{top:BigInt(-r),left:0n,rows:r,cols:i,shift:0,values:a}}mustStepTowards(t){let{now:e,moments:n}=this;return t>e.age&&!n.some(o=>o.age>e.age&&o.age<=t)}approach(t){let e=this.moments.findLastIndex(i=>i.age<=t),[n,o]=[this.moments[e],this.now];if(o.age>t||n.age>o.age){this.now=n;let i=this.moments[e-1];this.before=i?.age===n.age-1?i.cells:void 0;return}[this.now,this.before]=[{cells:this.#o(o.cells),age:o.age+1},o.cells],this.end=Math.max(this.end,this.now.age),!(this.now.age-n.age<this.#t)&&(this.moments.splice(e+1,0,this.now),this.#e+=this.now.cells.values.length+4e3,this.#e>67108864&&(this.moments=this.moments.filter((i,r)=>i.isEdit||r%2===0),[this.#e,this.#t]=[this.#e/2,this.#t*2]))}};function xs(s,t,e){let n=t*s.cols,o=r=>({...s,rows:t,values:s.values.subarray(r*n,(r+1)*n)}),i=new kt(o(0),0n,r=>r);for(let r=1;r<s.rows/t;r++)i.addLaterEdit(o(r),r);return i.now=i.moments[e],i}var Eo=["edit","patterns","settings"],Bo=["status","zoom","fullscreen","view"],[Lo,bs]=[12,.5],[Ro,$o]=[50,5e4],ks={goal:null,notice:null,selection:null,activity:"",drawing:0},Po={text:"That drawing has another rule or size, so it needs Python."},Ms={text:`Without Python a pattern can be ${_t} cells across, and this one has got there.`},_o=0,Jt=class{#t=1;#e=performance.now();#o=!1;#s;#n;#r;#i={undo:[],redo:[]};#a;#c;#h;constructor(t,e,n,o=[]){this.#h=n,this.#c=t;let i=Oe(o,t)?.generation??e.generation;this.#r=i<e.generation?o:[],this.#s={...e,...ks},this.#s.playing&&=this.canRun,this.#n=this.#g(e)}get canRun(){return this.#l||!!this.#s.whole&&ht(this.#c.rule)}get#l(){return!!this.#s.layers.recording}get can(){return{edit:!1,export:!!(this.#s.whole||this.#s.snapshot),nameObjects:!1,changeTheme:!1,leap:!1}}get note(){return this.#l?"":this.canRun?"This board is running on its own, without Python.":"This is a still picture: the board needs Python to run."}get setup(){let[t,{canRun:e}]=[this.#c,this],n=[...Bo,...this.#r.length?["reset"]:[]],o=r=>e?!Eo.includes(r):n.includes(r),i=t.overlay==="objects"||t.overlay==="convolution"&&!t.rule.hasKernel;return{...t,controls:t.controls.filter(o),editable:t.editable&&e,stops:t.stops?.filter(r=>e||r.generation===`${this.#p}`),overlay:i&&e?null:t.overlay}}#g({layers:t,generation:e}){let{height:n}=this.#c.grid;if(t.recording)return xs(t.recording,n,Number(e));let o=this.#f(t.cells,e);[o.before,o.past]=[t.before,t.past];for(let[i,r]of Object.entries(t))r&&i.startsWith("edit+")&&o.addLaterEdit(r,Number(i.slice(5)));return o}#f(t,e){let{grid:n,rule:o}=this.#c;return new kt(t,e,i=>ps(i,n,o))}send(t){queueMicrotask(()=>{this.#h.onReply(t.n,this.#d(t)),this.#h.onFrame(this.setup,this.frame(),t.n)})}get#p(){return this.#n.start+BigInt(this.#n.now.age)}#d(t){let[e,{grid:n}]=[this.#s,this.setup];if(this.#o=t.type==="tick"&&e.playing,t.type==="export"){let o=e.whole?this.#u(this.#n.now):e.snapshot;return o?Ut(o,n):null}return t.type==="drawing"?e.drawing?this.#m():null:t.type==="restore"?this.#w(t.boards):(t.type==="camera"?((t.camera||!n.infinite)&&(e.camera=t.camera),e.follow=!1):t.type==="dismiss"?e.notice=null:t.type==="follow"?(e.follow=t.follow,t.follow&&this.#b()):t.type==="fit"?this.#b():t.type==="undo"||t.type==="redo"?this.#S(t.type):t.type==="reset"&&this.#r.length?this.#y(this.#r):this.canRun&&this.#k(t),null)}#u({cells:t,age:e}){return jt(t,this.setup,this.#n.start+BigInt(e))}#m(){let t=this.#n.moments.filter(({isEdit:e})=>e);return[...new Set([...t.slice(0,Te),...t.slice(-1)])].filter(({cells:e})=>bt(e)&&bt(e)<=$o).map(e=>this.#u(e)).reduce(Ht,this.#r)}#y(t){let e=Oe(t,this.setup);return e?(this.#v(),this.#r=[],this.#s={...this.#s,...e,...ks,playing:!1},this.#n=this.#g(this.#s),this.setup.grid.infinite&&this.#b(),!0):!1}#w(t){let e=this.#y(t);return e?this.canRun&&this.#M(this.#n.start+BigInt(this.#n.end)):this.#s.notice=Po,e}#x(){return{state:{...this.#s},run:this.#n.copy(),drawing:this.#r}}#v(t){(t===void 0||t!==this.#a)&&(this.#i={undo:[...this.#i.undo,this.#x()].slice(-Ro),redo:[]}),this.#a=t}#S(t){let e=this.#i[t].pop();e&&(this.#i[t==="undo"?"redo":"undo"].push(this.#x()),[this.#r,this.#a]=[e.drawing,void 0],this.#s={...e.state,playing:!1,goal:null,speed:this.#s.speed},this.#n=e.run)}#k(t){let e=this.#s;switch(t.type){case"tick":return this.#T();case"play":return this.#l&&this.#n.now.age===this.#n.end&&this.#n.approach(0),e.playing||([this.#t,this.#e]=[1,performance.now()]),Object.assign(e,{playing:!0,goal:null});case"pause":return Object.assign(e,{playing:!1,goal:null});case"step":{let n=e.goal??this.#p,o=t.by<0&&n>this.#n.start+BigInt(this.#n.end);return this.#M((o?this.#p:n)+BigInt(t.by))}case"seek":return this.#M(t.generation);case"reset":return this.#M(this.#n.start);case"speed":return this.#t=0,Object.assign(e,{speed:t.speed});case"overlay":this.#c={...this.#c,overlay:t.overlay};return;case"clear":return this.#N(0);case"random":return this.#N(this.setup.density??.3);case"draw":return this.#A(t)}}#A({cells:t,state:e,stroke:n}){let{cells:o}=this.#n.now,i=(a,l)=>l%2===0&&(J(o,{row:a,col:t[l+1]})??0)!==e;if(!t.some(i))return;let r=Dt(o,this.setup.grid,t,e);r&&(this.#v(n),this.#n.edit(r)),Object.assign(this.#s,r?{goal:null,drawing:++_o}:{notice:Ms})}#N(t){let{infinite:e,height:n,width:o}=this.setup.grid,[i,r]=[n||qt[0],o||qt[1]],a=new Uint8Array(i*r).map(()=>+(Math.random()<t));this.#v(),[this.#r,this.#s.drawing]=[[],0],this.#n=this.#f({top:0n,left:0n,rows:i,cols:r,shift:0,values:a},0n),Object.assign(this.#s,{goal:null,playing:this.#s.playing&&t>0}),e&&(t||gs(this.#s.camera))&&this.#b()}#M(t){let{start:e,end:n}=this.#n,o=t<e?e:this.#l&&t>n?BigInt(n):t;Object.assign(this.#s,{playing:!1,goal:o,notice:null}),this.#T()}#I(t){let[e,n]=[this.#s.speed??1e9,(t-this.#e)/1e3],o=n>1/e+bs?1:this.#t+n*e,i=Math.min(o,Math.max(e*bs,1.4)),r=Math.max(Math.round(i),0);return[this.#t,this.#e]=[i-r,t],r}#T(){let[t,e,n,{grid:o}]=[this.#s,this.#n,performance.now(),this.setup],i=t.goal===null?e.now.age:Number(t.goal-e.start),r=(this.setup.stops??[]).map(c=>Number(BigInt(c.generation)-e.start)),a=this.#l?e.end:1/0,l=Math.min(r.find(c=>c>e.now.age)??a,a);for(t.playing&&(i=Math.min(i+this.#I(n),l));e.now.age!==i&&performance.now()-n<Lo;){let{rows:c,cols:h}=e.now.cells;if(o.infinite&&Math.max(c,h)>_t&&e.mustStepTowards(i)){Object.assign(t,{playing:!1,goal:null,notice:Ms});break}e.approach(i)}e.now.age===i&&(t.goal=null),e.now.age===l&&(t.playing=!1),t.follow&&(t.camera=Le(e.now.cells,o,t.camera))}#b(){let{grid:t}=this.setup;this.#s.whole?this.#s.camera=Le(this.#n.now.cells,t,null):t.infinite||(this.#s.camera=null)}frame(){let{undo:t,redo:e}=this.#i,n={...this.#s,canUndo:t.length>0,canRedo:e.length>0};if(!this.canRun)return{...n,ticked:!1};let o=this.#n;return{...n,ticked:this.#o,generation:this.#p,population:BigInt(bt(o.now.cells)),start:o.start,end:o.start+BigInt(o.end),means:n.layers.means&&[n.layers.means.values[o.now.age]],...this.#l?{}:{graph:vs(o),lines:void 0},ending:null,labels:null,layers:ys(o,this.setup)}}};function zo(s){return Object.entries(s.layers).filter(([e])=>e.startsWith("cells")).map(([,e])=>{let n=0;for(let o of e?.values??[])n+=e?.shift?o/15:o&&1/o;return n/(e?.values.length||1)})}var Zt=class{#t=[];#e=-1/0;delay(t,e){let n=zo(t);if(n.some((o,i)=>Math.abs(o-this.#t[i])>.1)){if(e<this.#e+350)return this.#e+350-e;this.#e=e}return this.#t=n,0}};var Yt=class{can={edit:!0,export:!0,nameObjects:!0,changeTheme:!0,leap:!0};note="";#t=Math.random().toString(36).slice(2,10);#e;#o;constructor(t,e){this.#o=t;for(let n of["_frame","_setup"])t.on(`change:${n}`,()=>e.onFrame(...this.read()));t.on("msg:custom",({client:n,n:o,reply:i})=>{n===this.#t&&e.onReply(o,i??null)})}read(){let t=Me(this.#o.get("_frame"));return[es(this.#o.get("_setup")),t,t.acks[this.#t]??0]}send(t,e){this.#o.send({...ss(t),client:this.#t},void 0,e)}async findJupyterModel(){try{let{modelId:t}=this.#o.get("_setup");this.#e=await this.#o.widget_manager.get_model(t)}catch{}}get notebook(){return this.#o.widget_manager?.context}get health(){return this.#o.widget_manager?.kernel??{}}get isLive(){return this.#e?.comm_live!==!1}};var Xt=class{sent=[];#t=null;isHolding=!1;#e=0;#o=[];#s;constructor(t){this.#s=t}get pending(){return this.#t?[...this.sent,this.#t]:this.sent}send(t,e={},n=void 0){(!this.isHolding||!["tick","sync","drawing"].includes(t.type))&&this.flush();let o={...t,n:++this.#e};return this.sent.push({message:o,expected:e,sentAt:performance.now()}),this.#s(o,n),o.n}stream(t,e){let n=this.#t?.message;if(n?.type==="draw"&&t.type==="draw"&&n.stroke===t.stroke){let o=[...n.cells,...t.cells];[t,e]=[{...t,cells:o},{ink:[{cells:o,state:t.state}]}]}else(n?.type!==t.type||n.type==="draw")&&this.flush();this.#t={message:t,expected:e},this.#n()}flush(){let t=this.#t;this.#t=null,t&&this.send(t.message,t.expected)}get roundTrip(){return this.#o.toSorted((t,e)=>t-e)[this.#o.length>>1]??0}acknowledge(t){let e=this.sent.findLast(({message:n})=>n.n<=t);return e&&(this.#o=[...this.#o.slice(-4),performance.now()-e.sentAt]),this.sent=this.sent.filter(({message:n})=>n.n>t),this.#n(),!!e}#n(){this.isHolding||this.sent.some(({message:t})=>t.type===this.#t?.message.type)||this.flush()}};var Do=["generation","population","layers","whole","ending","labels","overlayFailed","printed","means","populations","differing"],[jo,Uo]=[60,16777216],Ho=250,Fo=8,Qt=class{hasGap=!1;report=0;#t=[];#e;#o=-1/0;#s=-1/0;constructor(t){this.base=t,this.#e=t}receive(t,e){let n=t.take!==void 0&&t.take===this.base.take,o=t.playing&&!this.base.playing?t.generation:t.ahead?.after,i=(n?this.#t:[]).filter(({generation:u})=>u!==t.generation&&u<=(o??u)),r=i.filter(({generation:u})=>u<t.generation),a=Object.values(t.layers).reduce((u,d)=>u+(d?d.rows*d.cols:0),1),l=Math.ceil(Math.min(jo,Uo/a));this.#t=[...r.slice(-l),t,...i.slice(r.length)],this.base=t;let c=n&&t.playing&&this.#e.generation>t.generation,h=e&&(t.ticked||t.goal!==null);!c&&!h&&(this.#e=t),t.ahead&&this.#n(t.ahead)}#n({after:t,report:e,frames:n}){let o=this.#t[this.#t.length-1];[this.report,this.hasGap]=[e,o.generation!==t];for(let i of this.hasGap?[]:n){for(let r of i.adjacent?Object.keys(o.layers):[])r.startsWith("cells")&&(i.layers[r.replace("cells","before")]=o.layers[r]);this.#t.push(i),o=i}}get next(){return this.#t.find(({generation:t})=>t>this.#e.generation)}goTo(t){this.#e=this.#t.find(({generation:e})=>e===t)??this.#e}rest(){this.#s=-1/0}advance(t,e){let[n,o]=[this.#e,t-this.#s>Ho?t:this.#s];[this.#o,this.#s]=[Math.max(this.#o,o-e),t];for(let i=this.next;i&&this.#o+e<=t+Fo;i=this.next)[this.#e,this.#o]=[i,this.#o+e];return this.#e!==n}get frame(){let[t,e]=[this.base,this.#e];if(e===t)return t;let n=Object.fromEntries(Do.map(r=>[r,e[r]])),o=({generation:r})=>r>t.end&&r<=e.generation,i=t.follow?e.camera:t.camera;return{...t,...n,camera:i,...Go(t,this.#t.filter(o))}}};function Go({start:s,end:t,peak:e,lines:n,graph:[o,i]},r){if(!r.length)return{};let a=r[r.length-1].generation,l=p=>Number(p-s)/Number(a-s),c=r.map(({population:p})=>Number(p)),h=Math.max(Number(e),...c),u=[[...o.map(p=>p*l(t)),...r.map(({generation:p})=>1e3*l(p))],[...i.map(p=>p*Number(e)/h),...c.map(p=>100*p/h)]],d=n?.map(p=>[...p,...r.map(()=>p[p.length-1])]);return{end:a,graph:u,lines:d}}var Re=16.666666666666668,te=class{isUrgent=!1;#t;#e=-1/0;#o;#s;constructor(t,e){this.#o=t,this.#s=e}review(){clearTimeout(this.#t);let{gap:t,inFlight:e}=this.#o();if(t===1/0)return;let n=this.isUrgent?0:Math.max(t,Re),o=e<3?n:1e3,i=this.#e+o,r=()=>{let a=performance.now();[this.#e,this.isUrgent]=[a-i>o?a:i,!1],this.#s(),this.review()};this.#t=setTimeout(r,Math.min(Math.max(i-performance.now(),0),2**30))}stop(){clearTimeout(this.#t)}};var[Vo,Ko]=[1e3,1e4],Wo=150,qo="draw stamp move erase fill undo redo upload random clear set toggle unbound open restore".split(" "),dt=class extends EventTarget{viewers=new Set;chosenStop=-1;#t=new Xt((t,e)=>this.#N(t,e));#e=new te(()=>this.#S(),()=>this.#A());#o=new Zt;#s=new Map;#n;#r;#i=0;#a=!1;#c;#h=!1;#l=!1;#g=!0;#f="";#p;#d;#u;#m;#y;constructor(t,e=!1){super(),this.#m=this.#u=new Yt(t,{onFrame:(...i)=>this.#I(...i),onReply:(i,r)=>this.#M(i,r)});let[n,o]=this.#u.read();this.setup=this.#p=n,this.frame=o,this.#d=new Qt(o),this.keeper=new Wt(this,this.#u.notebook),this.#y=setInterval(()=>this.#B(),1e3/4),e?this.runLocally():this.#u.findJupyterModel().then(()=>this.#B())}get can(){return this.#m.can}get note(){let{note:t}=this.#m;return t&&this.#l?`The kernel is gone. ${t}`:t}close(){clearInterval(this.#y),this.viewers.clear(),this.#e.stop(),this.keeper.close()}expect(t){return(this.#t.pending.findLast(({expected:n})=>t in n)?.expected??this.frame)[t]}get ink(){return this.#t.pending.flatMap(({expected:t})=>t.ink??[])}isSending(t){return this.#t.sent.some(({message:e})=>e.type===t)}get isConnected(){return this.#u.health.connectionStatus==="connected"}get isSilent(){let[t]=this.#t.sent,e=Math.max(t?.sentAt??1/0,this.#i),n=this.isConnected&&this.#u.health.status==="busy";return performance.now()-e>Ko&&(this.isWaiting||!n)}get isWaiting(){let t=["view","sync","drawing",...this.frame.blocking?["tick"]:[]],e=this.#t.sent.find(({message:n})=>!t.includes(n.type));return!!e&&performance.now()-e.sentAt>Vo}send(t,e={}){this.#t.send(t,e),this.#C()}stream(t,e){this.#t.stream(t,e),this.#C()}hold(){this.#t.isHolding=!0}flush(){this.#t.isHolding=!1,this.#t.flush()}request(t,e){let n=this.#t.send({...t,wantsReply:!0},{},e);return new Promise(o=>this.#s.set(n,o))}reviewViewers(){let[t]=[...this.viewers].sort((e,n)=>n.width-e.width);if(t?.width){let{width:e,height:n,dark:o}=t,i={type:"view",width:e,height:n,dark:o,ratio:devicePixelRatio};this.#f!==JSON.stringify(i)&&this.#t.stream(i,{}),this.#f=JSON.stringify(i)}this.#O()}get#w(){return!document.hidden&&[...this.viewers].some(e=>e.isVisible)&&this.expect("playing")&&!this.frame.blocking}get#x(){return this.#t.sent.some(({message:t})=>qo.includes(t.type))}get#v(){return Math.max(1e3/(this.expect("speed")??1/0),Re)}#S(){let t=this.#t.sent.filter(({message:e})=>e.type==="tick").length;return{gap:this.#k(),inFlight:t}}#k(){let{base:t,next:e,report:n,hasGap:o}=this.#d;if(this.frame.goal!==null&&this.viewers.size)return 0;let i=this.frame.generation>t.generation&&this.frame.generation!==this.#c;if(!this.#w)return i&&this.expect("playing")?0:1/0;if(o)return 0;if(!e)return i?0:this.#v;let r=Math.max(1e3*n-this.#t.roundTrip/2,1e3*n/3);return i||this.#e.isUrgent?r:1/0}#A(){let t=this.#d.hasGap;this.#d.hasGap=!1,this.#t.send({type:"tick",roundTrip:this.#t.roundTrip/1e3,resend:t})}#N(t,e){let{take:n,generation:o}=this.frame;this.#c=o,t.type!=="tick"&&(this.#e.isUrgent=!0);try{this.#m.send({...t,take:n,seen:o},e)}catch{this.#h=!0,this.runLocally(!0)}}#M(t,e){this.#s.get(t)?.(e),this.#s.delete(t)}#I(t,e,n){[this.#m,this.#h,this.#i]=[this.#u,!0,performance.now()],clearTimeout(this.#n),e.more&&(this.#n=setTimeout(()=>this.#T(),Wo)),this.#b(t,e,n)}#T(){this.#t.sent.length||this.#t.send({type:"sync"})}#b(t,e,n){!this.#t.acknowledge(n)&&!e.ticked&&(this.#e.isUrgent=!0),this.#p=t,this.#d.receive(e,this.isSending("pause")),this.#C()}#C(t=!1){clearTimeout(this.#r);let e=this.#t.pending.findLast(({expected:r})=>"generation"in r);this.#x||this.#d.goTo(e?.expected.generation);let[n,{frame:o}]=[this.#p,this.#d],i=n.rule.mayFlash?this.#o.delay(o,performance.now()):0;if(i){this.#r=setTimeout(()=>this.#C(),i+1);let{playing:r,speed:a,camera:l,goal:c}=o;this.frame={...this.frame,playing:r,speed:a,camera:l,goal:c}}else[this.setup,this.frame]=[n,o];this.#O(),this.dispatchEvent(new CustomEvent("change",{detail:{isInAnimationFrame:t}}))}get#E(){let{base:t,next:e}=this.#d;return e&&t.playing&&this.#w&&!this.#x&&!this.isSending("pause")}#O(){if(this.#e.review(),!this.#E)return this.#d.rest();this.#a||(this.#a=!0,requestAnimationFrame(t=>{this.#a=!1,this.#E&&this.#d.advance(t,this.#v)?this.#C(!0):this.#O()}))}#B(){let[t,{isLive:e}]=[this.#g,this.#u];if(this.#g=e,this.#m!==this.#u)e&&!t&&this.#I(...this.#u.read());else if(!e)this.runLocally(this.#h);else if(this.#t.sent.length){let n=this.#t.sent[this.#t.sent.length-1];performance.now()-Math.max(n.sentAt,this.#i)>1e3*Math.min(this.#t.sent.length,10)&&this.viewers.size&&this.#t.send({type:"sync"}),this.#C()}}runLocally(t=!1){let e=matchMedia("(prefers-reduced-motion: reduce)").matches,n=this.frame.playing&&!this.#h&&!e,o=this.frame.whole?this.frame:this.#d.base,i=new Jt(this.setup,{...o,playing:n,take:void 0,ahead:void 0,blocking:!1},{onFrame:(...r)=>this.#b(...r),onReply:(r,a)=>this.#M(r,a)},this.keeper.current);[this.#m,this.#l]=[i,t];for(let{message:r,expected:a}of this.#t.sent){for(let l of r.type==="draw"?[]:a.ink??[])i.send({type:"draw",stroke:-r.n,n:0,...l});i.send(r)}this.#b(i.setup,i.frame(),0)}};var As=`<!-- @license lucide-static v1.94.0 - ISC -->
<svg
  class="lucide lucide-check"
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
  <path d="M20 6 9 17l-5-5" />
</svg>
`;var Cs=`<!-- @license lucide-static v1.94.0 - ISC -->
<svg
  class="lucide lucide-chevron-left"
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
  <path d="m15 18-6-6 6-6" />
</svg>
`;var Ns=`<!-- @license lucide-static v1.94.0 - ISC -->
<svg
  class="lucide lucide-chevron-right"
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
  <path d="m9 18 6-6-6-6" />
</svg>
`;var Is=`<!-- @license lucide-static v1.94.0 - ISC -->
<svg
  class="lucide lucide-clipboard-paste"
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
  <path d="M12 14h8" />
  <path d="M16 4h2a2 2 0 0 1 2 2v2.37" />
  <path d="m17 17 3-3-3-3" />
  <path d="M8 4H6a2 2 0 0 0-2 2v14a2 2 0 0 0 2 2h12a2 2 0 0 0 2-2v-.37" />
  <rect x="8" y="2" width="8" height="4" rx="1" />
</svg>
`;var Ts=`<!-- @license lucide-static v1.94.0 - ISC -->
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
`;var Os=`<!-- @license lucide-static v1.94.0 - ISC -->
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
`;var Es=`<!-- @license lucide-static v1.94.0 - ISC -->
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
`;var Bs=`<!-- @license lucide-static v1.94.0 - ISC -->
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
`;var Ls=`<!-- @license lucide-static v1.94.0 - ISC -->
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
`;var Rs=`<!-- @license lucide-static v1.94.0 - ISC -->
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
`;var $s=`<!-- @license lucide-static v1.94.0 - ISC -->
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
`;var Ps=`<!-- @license lucide-static v1.94.0 - ISC -->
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
`;var _s=`<!-- @license lucide-static v1.94.0 - ISC -->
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
`;var zs=`<!-- @license lucide-static v1.94.0 - ISC -->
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
`;var Ds=`<!-- @license lucide-static v1.94.0 - ISC -->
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
`;var js=`<!-- @license lucide-static v1.94.0 - ISC -->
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
`;var Us=`<!-- @license lucide-static v1.94.0 - ISC -->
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
`;var Hs=`<!-- @license lucide-static v1.94.0 - ISC -->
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
`;var Fs=`<!-- @license lucide-static v1.94.0 - ISC -->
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
`;var Gs=`<!-- @license lucide-static v1.94.0 - ISC -->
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
`;var $e=`<!-- @license lucide-static v1.94.0 - ISC -->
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
`;var Vs=`<!-- @license lucide-static v1.94.0 - ISC -->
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
`;var Ks=`<!-- @license lucide-static v1.94.0 - ISC -->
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
`;var Ws=`<!-- @license lucide-static v1.94.0 - ISC -->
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
`;var qs=`<!-- @license lucide-static v1.94.0 - ISC -->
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
`;var Js=`<!-- @license lucide-static v1.94.0 - ISC -->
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
`;var Zs=`<!-- @license lucide-static v1.94.0 - ISC -->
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
`;var Ys=`<!-- @license lucide-static v1.94.0 - ISC -->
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
`;var Xs=`<!-- @license lucide-static v1.94.0 - ISC -->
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
`;var Qs=`<!-- @license lucide-static v1.94.0 - ISC -->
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
`;var tn=`<!-- @license lucide-static v1.94.0 - ISC -->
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
`;var en=`<!-- @license lucide-static v1.94.0 - ISC -->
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
`;var sn=`<!-- @license lucide-static v1.94.0 - ISC -->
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
`;var nn={check:As,play:Fs,pause:Us,step:Ys,back:Zs,reset:$e,previous:Cs,next:Ns,random:Es,clear:Ls,tools:qs,draw:Hs,pan:_s,select:Js,undo:Qs,redo:Gs,left:$e,right:Vs,mirror:$s,upend:Rs,cut:Ws,copy:Os,paste:Is,erase:Xs,open:Ps,download:Bs,code:Ts,zoomIn:en,zoomOut:sn,fit:Ks,follow:Ds,fullscreen:js,close:tn,keys:zs};function m(s,t={},...e){let n=document.createElement(s);for(let[o,i]of Object.entries(t))o.includes("-")||o==="role"||o==="list"?n.setAttribute(o,i):Object.assign(n,{[o]:i});return n.append(...e),n}var Pe=s=>m("span",{className:"lw-icon",innerHTML:nn[s],"aria-hidden":"true"});function A(s,t,e,{hint:n=s,bare:o=!1}={}){let r=m("button",{...{type:"button",title:n,"aria-label":s,onclick:e},className:o?"lw-bare":""});return t&&r.append(Pe(t)),o||r.append(m("span",{className:"lw-label"},s)),r}function Z(s,...t){let e=m("div",{className:"lw-heading","aria-hidden":"true"},s),n=m("div",{className:"lw-row"},...t);return m("div",{role:"group","aria-label":s},e,n)}var Y=(s,t)=>m("label",{className:"lw-field"},m("span",{className:"lw-heading"},s),t);function O(s,t){s.textContent!==t&&(s.firstChild instanceof Text?s.firstChild.data=t:s.textContent=t)}function T(s,t,e){s.getAttribute(t)!==String(e)&&s.setAttribute(t,String(e))}var C=(s,t)=>s.toggleAttribute("hidden",!t),K=(s,t)=>T(s,"aria-disabled",!t);function Mt(s,t){!s.matches(":focus")&&s.value!==String(t)&&(s.value=String(t))}function rn(s){let t=s.parentElement??s.getRootNode().host;return[...t?rn(t):[],s]}function on(s){let t=m("canvas",{width:1,height:1}).getContext("2d",{willReadFrequently:!0});for(let e of s)t.fillStyle=e,t.fillRect(0,0,1,1);return X(`rgb(${t.getImageData(0,0,1,1).data})`)}function ee(s){let t=rn(s).map(r=>getComputedStyle(r)),e=on([getComputedStyle(s).color])>.5,n=t.map(r=>r.backgroundColor),o=on([e?"#000":"#fff",...n]),i=t.some(r=>r.backgroundImage!=="none");return{dark:o<.5,isPlain:!i&&(e?o<.23:o>.92)}}function se(s){return s[0]!=="#"?(s.match(/[\d.]+/g)??["0","0","0"]).slice(0,3).map(Number):[1,3,5].map(t=>Number.parseInt(s.slice(t,t+2),16))}function X(s){let[t,e,n]=se(s);return(.3*t+.6*e+.1*n)/255}var an=s=>new Uint32Array(Uint8Array.of(...se(s),255).buffer)[0];function ne(s,t){let e=()=>{for(let o of[0,300,1500])setTimeout(s,o)},n=new MutationObserver(e);for(let o of[document.documentElement,document.body])n.observe(o,{attributes:!0});matchMedia("(prefers-color-scheme: dark)").addEventListener("change",e,{signal:t}),t.addEventListener("abort",()=>n.disconnect())}var _e=[0,1,2,3,4,5].map(s=>[Math.sin(s*Math.PI/3)/Math.sqrt(3),-Math.cos(s*Math.PI/3)/Math.sqrt(3)]),St=s=>s.getContext("2d"),pt=class{constructor(t,e,n){this.context=St(t),this.viewport=e,this.palette=n,this.width=t.width,this.height=t.height,this.ratio=t.width/e.width,this.size=e.zoom*this.ratio}get pixelPalette(){return Uint32Array.from(this.palette,an)}point(t,e=0,n=0){let[o,i]=this.viewport.point(t,e,n);return[o*this.ratio,i*this.ratio]}crop(t){let[e,n,o,i]=this.viewport.visible(),r=(l,c)=>Math.min(Math.max(Number(l>>BigInt(t.shift)),0),c),a=(1n<<BigInt(t.shift))-1n;return{firstRow:r(e-t.top,t.rows),stopRow:r(o-t.top+a,t.rows),firstCol:r(n-t.left,t.cols),stopCol:r(i-t.left+a,t.cols)}}eachCell(t,e){let{firstRow:n,stopRow:o,firstCol:i,stopCol:r}=this.crop(t),[a,l]=[{row:t.top,col:t.left},2**t.shift];for(let c=n;c<o;c++){let[h,u]=this.point(a,(c+.5)*l,.5*l);for(let d=i;d<r;d++)e(c*t.cols+d,h+d*l*this.size,u)}}traceAt(t,e,n){let{size:o}=this;if(this.viewport.hexagonal){t.moveTo(e,n+_e[0][1]*o);for(let c=1;c<=6;c++)t.lineTo(e+_e[c%6][0]*o,n+_e[c%6][1]*o);return}let[i,r]=[Math.round(e-o/2),Math.round(n-o/2)],[a,l]=[Math.round(e+o/2),Math.round(n+o/2)];t.rect(i,r,Math.max(a-i,1),Math.max(l-r,1))}cellsPath(t){let e=new Path2D;for(let n of t){let[o,i]=this.point(n,.5,.5);this.traceAt(e,o,i)}return e}boxPath([t,e,n,o]){let i=new Path2D,r=a=>Math.round(Math.min(Math.max(a,-1e6),1e6));for(let[a,l]of[[t,e],[t,o],[n,o],[n,e]]){let[c,h]=this.point({row:a,col:l});i.lineTo(r(c),r(h))}return i.closePath(),i}#t(t){return typeof t=="string"?t:this.palette[t]}fill(t,e,n=1){Object.assign(this.context,{fillStyle:this.#t(e),globalAlpha:n}),this.context.fill(t),this.context.globalAlpha=1}stroke(t,e,n,o=[],i=1){let{context:r}=this;r.setLineDash(o.map(l=>l*this.ratio));let a=n*this.ratio;Object.assign(r,{strokeStyle:this.#t(e),lineWidth:a,globalAlpha:i}),r.stroke(t),r.globalAlpha=1}};var[R,ae,et,H]=[0,1,2,3],[At,W,oe,ze]=[4,11,12,15],[ln,Ii,De,cn]=[16,16,32,16],hn=De+cn,Ti=6e4,ie=s=>s>=At&&s<=W;function st(s,{states:t,hasColors:e}){return s?e?hn+s-1:s===1?W:ln+Math.floor((s-2)*Ii/(t-2)):R}function Ct(s,t){let e=s.shift&&!t.hasColors,n=new Uint16Array(256).map((r,a)=>e?a&&De+a:st(a,t)),[o,i]=[s.values,new Uint16Array(s.values.length)];for(let r=0;r<o.length;r++)i[r]=n[o[r]];return{...s,values:i}}var Oi=new Uint8Array(1024).map((s,t)=>{let[e,n,o]=[t>>9,t>>8&1,t&255];return n?e?ie(o)?Math.min(o+1,W):W:oe:e?At:o>=oe&&o<ze?o+1:R}),re=class{#t=null;#e=0n;tones(t,e,n,o,i=!1){let r=i||t.shift||o.states>2||o.strobes||o.hasColors,a=this.#t&&!r?z(this.#t,t):null,[l,c]=[t.values,n-this.#e],h;if(a&&c===0n)h={...t,values:Ei(l,a)};else if(!r&&e){let[u,d]=[new Uint8Array(l.length),z(e,t)],p=a&&c===1n?a:u;for(let f=0;f<l.length;f++)u[f]=Oi[l[f]<<9|d[f]<<8|p[f]];h={...t,values:u}}else h=Ct(t,o);return[this.#t,this.#e]=[r?null:h,n],h}};function Ei(s,t){return t.every((e,n)=>!s[n]!==ie(e))?t:t.map((e,n)=>s[n]?ie(e)?e:W:R)}function un(s,t){let e=2**t,[n,o]=[Math.ceil(s.rows/e),Math.ceil(s.cols/e)],[i,r]=[new Float64Array(n*o),new Uint16Array(n*o)];for(let c=0,h=0;c<s.rows;c++){let u=Math.floor(c/e)*o;for(let d=0;d<s.cols;d++,h++){let[p,f]=[s.values[h],u+Math.floor(d/e)];p>=hn?r[f]=Math.max(r[f],p):(p>=ln||ie(p))&&i[f]++}}let a=i.reduce((c,h)=>h?c+1:c,0),l=1+Math.floor(9*Math.max(1-a/Ti,0));for(let c=0;c<i.length;c++){let h=Math.min(Math.sqrt(2*i[c])/e,1)*(cn-1-l);i[c]&&(r[c]=De+l+h)}return{...s,rows:n,cols:o,shift:s.shift+t,values:r}}var Bi=6,[dn,Li]=[3.5,8],Ri=1e3,Nt=document.createElement("canvas");function le(s,t,e,n){let{context:o,viewport:i,width:r,height:a}=s;o.clearRect(0,0,r,a);let l=i.hexagonal&&s.size>=Bi,[c,h,u,d]=i.visible(),p=new Path2D;if(l){let[g,v]=[Number(u-c),Number(d-h)],y={top:c,left:h,rows:g,cols:v,shift:0,values:new Uint8Array};s.eachCell(y,(x,w,b)=>s.traceAt(p,w,b))}if(i.grid.kind){let v=i.grid.infinite||i.isDiagram?i.visible():U(i.grid);s.fill(l?p:s.boxPath(v),R),i.grid.infinite&&!l&&s.stroke(s.boxPath(v),ae,4)}else o.fillStyle=s.palette[R],o.fillRect(0,0,r,a);l&&!t.shift?_i(s,t):Pi(s,t);for(let{cells:g,state:v}of e){let y=[];for(let x=0;x<g.length;x+=2)y.push({row:g[x],col:g[x+1]});s.fill(s.cellsPath(y),st(v,n))}if(n.scale)return;let f=Math.min((i.zoom-dn)/(Li-dn),1);f>0&&i.hexagonal?s.stroke(p,ae,1/s.ratio,[],f):f>0&&zi(s,f)}function $i(s){let t=0;return s.every(e=>!e||++t<Ri)}function Pi(s,t){let{context:e,viewport:n}=s,o=Math.ceil(-Math.log2(s.size*2**t.shift)-1e-6),i=o>0?un(t,o):t,{firstRow:r,stopRow:a,firstCol:l,stopCol:c}=s.crop(i),[h,u]=[a-r,c-l];if(h<=0||u<=0)return;let d=new ImageData(u,h),[p,f,g]=[new Uint32Array(d.data.buffer),s.pixelPalette,i.values];f[R]=0;for(let M=0,S=0;M<h;M++){let I=(r+M)*i.cols+l;for(let N=I;N<I+u;N++)p[S++]=f[g[N]]}let v=i.shift&&$i(p);(Nt.width!==u||Nt.height!==h)&&Object.assign(Nt,{width:u,height:h}),St(Nt).putImageData(d,0,0);let y=2**i.shift,[x,w]=s.point({row:i.top,col:i.left},r*y,l*y),[b,k]=[s.size*y,n.rowHeight*s.ratio*y];e.imageSmoothingEnabled=!1;for(let M of v?[0,1,2,3]:[0]){let[S,I]=[(M&1)*s.ratio,(M>>1)*s.ratio];e.setTransform(b,0,n.shear*b,k,x+S,w+I),e.drawImage(Nt,0,0)}e.resetTransform()}function _i(s,t){let e=new Map;s.eachCell(t,(n,o,i)=>{let r=t.values[n];if(r===R)return;let a=e.get(r)??new Path2D;s.traceAt(a,o,i),e.set(r,a)});for(let[n,o]of e)s.fill(o,n)}function zi(s,t){let{context:e,size:n}=s,[o,i,r,a]=s.viewport.visible(),[l,c]=s.point({row:o,col:i}),[h,u]=[Number(r-o),Number(a-i)],[d,p]=[Math.round(l),Math.round(c)],[f,g]=[Math.round(l+u*n)-d,Math.round(c+h*n)-p];Object.assign(e,{fillStyle:s.palette[ae],globalAlpha:t});for(let v=0;v<=h;v++)e.fillRect(d,Math.round(c+v*n),f,1);for(let v=0;v<=u;v++)e.fillRect(Math.round(l+v*n),p,1,g);e.globalAlpha=1}function pn(s,t){let e=s.boxPath(t);s.fill(e,At,.13),s.stroke(e,R,2),s.stroke(e,W,2,[5,4])}function fn(s,{box:t,cells:e}){s.fill(s.boxPath(t),et,.07),s.fill(s.cellsPath(e),et,.75),s.stroke(s.boxPath(t),et,1,[4,4])}function ce(s,t,e){let n=s.cellsPath([t]);e&&s.stroke(n,R,4.5),(e||s.viewport.zoom>=4)&&s.stroke(n,e?H:At,e?2.5:1.5)}function he(s,t,{neighborhood:e}){let[n,o]=[e.length>>1,e[0].length>>1],i=e.flatMap((a,l)=>a.flatMap((c,h)=>c?ct(s.viewport.grid,$(t,l-n,h-o))??[]:[])),r=s.cellsPath(i);s.fill(r,H,.16),s.stroke(r,H,1)}var wn=Math.sqrt(3)/2,[mn,Di]=[2**-900,200];function Tt([s,t,e,n],o){let[i,r]=[Number(e-s),Number(n-t)];return o?[r+(i-1)/2,i*wn+.3]:[r,i]}function It(s,t,e){let[n,o]=[s.down+t,s.across+e],[i,r]=[Math.floor(n),Math.floor(o)],[a,l]=[s.row+BigInt(i),s.col+BigInt(r)];return{row:a,col:l,down:n-i,across:o-r,zoom:s.zoom}}function gn(s,t,e,n){let[o,i]=Tt(s,t),r=Math.min(e/o,n/i),[a,l]=[s[0]+s[2]>>1n,s[1]+s[3]>>1n],c=h=>Number(h&1n)/2;return{row:a,col:l,down:c(s[0]+s[2]),across:c(s[1]+s[3]),zoom:r}}var ft=class{constructor(t,e,n,o,i,r){this.isDiagram=!!r,this.grid=e,this.hexagonal=n,this.width=o,this.height=i;let a=e.infinite?[-25n,-40n,25n,40n]:U(e);if(r&&(a[2]=BigInt(r.rows)),this.spot=t&&"zoom"in t?t:gn(t?.box??a,n,o,i),this.leastZoom=e.infinite?mn:gn(a,n,o,i).zoom,this.zoom=this.spot.zoom,r){let l=i/this.zoom||1,c={...this.spot,row:1n,down:0};this.spot=It(c,l/2-Math.min(r.above+1,l),0)}this.shear=n?-.5:0,this.rowHeight=this.zoom*(n?wn:1)}point(t,e=0,n=0){let o=Number(t.row-this.spot.row)+e-this.spot.down,i=Number(t.col-this.spot.col)+n-this.spot.across+o*this.shear;return[this.width/2+i*this.zoom,this.height/2+o*this.rowHeight]}spotAt(t,e){let n=(e-this.height/2)/this.rowHeight;return It(this.spot,n,(t-this.width/2)/this.zoom-n*this.shear)}cellAt(t,e){let{row:n,col:o,down:i,across:r}=this.spotAt(t,e);if(this.isDiagram)return{row:0n,col:o};let[a,l]=[[0,0],1/0];for(let c of this.hexagonal?[-1,0,1]:[])for(let h of[-1,0,1]){let[u,d]=[c+.5-i,h+.5-r],p=u*u+d*d-u*d;p<l&&([a,l]=[[c,h],p])}return{row:n+BigInt(a[0]),col:o+BigInt(a[1])}}visible(){let t=D(this.grid,this.spotAt(-this.zoom,-this.zoom)),e=D(this.grid,this.spotAt(this.width+this.zoom,this.height+this.zoom)),[n,o]=this.isDiagram?[0,this.height].map(i=>this.spotAt(0,i).row):[t.row,e.row];return[n,t.col,o+1n,e.col+1n]}panned(t,e){return this.#t(this.spotAt(this.width/2-t,this.height/2-e))}zoomed(t,e=this.width/2,n=this.height/2){let o=Math.max(Math.min(this.zoom*t,Di),mn),i=1-this.zoom/o,[r,a]=[this.width/2,this.height/2];return this.#t({...this.spotAt(r+(e-r)*i,a+(n-a)*i),zoom:o})}#t(t){if(this.grid.infinite)return t;if(t.zoom<=this.leastZoom*1.001)return null;let e=(i,r,a)=>{let l=this.hexagonal?0:Math.min(a/t.zoom,r)/2;return Math.min(Math.max(i,l),r-l)},n=e(Number(t.row)+t.down,this.grid.height,this.height),o=e(Number(t.col)+t.across,this.grid.width,this.width);return It({row:0n,col:0n,down:0,across:0,zoom:t.zoom},n,o)}};var Q=(s,t)=>s.names?.[t]??["dead","alive"][t]??`fading, in state ${t}`,yn=s=>s.neighborhood.flat().some((t,e,n)=>t&&(t!==1||e===n.length>>1)),vn=(s,t)=>yn(s)?`a total of ${t}`:`${t} neighbour${t===1?"":"s"}`;function xn(s,t,e){return s.names?`${e===t?"stays":"becomes"} ${s.names[e]}`:t>1?e?"fades further":"dies":e>1?"starts to fade":["stays dead","is born","dies","survives"][2*t+e]}function bn(s,t,e,n){let[o,i]=[`is ${Q(s,t)}`,xn(s,t,n)];if(s.names||t>1)return`${o}, and ${i}`;let r=s.survival?"so it":s.isFunction?"and it":"and in this arrangement it";return`${o} and has ${vn(s,e)}, ${r} ${i}`}function kn(s,t,e,n){let o=xn(s,t,n);if(s.names||t>1)return`${Q(s,t)}: ${o}`;let i=`${Q(s,t)} with ${vn(s,e)}`;return s.isFunction?`${i}: ${o}, says ${s.text}`:s.survival?(o==="dies"&&s.survival.length&&!yn(s)&&(s.survival.every(r=>e<r)&&(o+=" of loneliness"),s.survival.every(r=>e>r)&&(o+=" of overcrowding")),`${i}: ${o}`):`${i} in this arrangement: ${o}`}var nt=(s,t=4)=>String(Number(s.toPrecision(t)));function P(s){let t=String(s);return t.length<=24?s.toLocaleString("en-US"):`${t[0]}.${t.slice(1,4)}e${t.length-1}`}var je=270;function Mn(s){let t=s.replace(/[\s,_]/g,""),e=`That is too far. Type a generation below 10^${je}.`,[,n,o]=/^(\d+)(?:\^|\*\*)(\d+)$/.exec(t)??[];if(o)return Math.log10(Math.max(Number(n),2))*Number(o)<je?BigInt(n)**BigInt(o):e;let[,i,r="",a="0"]=/^(-?\d+)(?:(?:\.(\d+))?e\+?(\d+))?$/i.exec(t)??[];return!i||r.length>Number(a)?"Type a whole number, such as 1000, 1e6 or 2^40.":i.length+Number(a)>je?e:BigInt(i+r.padEnd(Number(a),"0"))}var ji=16,ue=s=>m("i",{style:`background: ${s}`});function Sn(s){let{connection:t,tools:e}=s,n=m("div",{className:"lw-legend",role:"group","aria-label":"Legend"}),o="";function i(){let{setup:a}=t,l=a.panes??[{rule:a.rule,palettes:a.palettes}],{rule:c,palettes:h}=l.find(({rule:y})=>y.names||y.scale)??l[0],u=(h??a.palettes)[Number(s.isDark)],d=JSON.stringify([c.names,c.scale,u]);if(d===o)return;o=d;let p=y=>u[st(y,c)];if(c.scale){let y=Array.from({length:c.states},(b,k)=>p(k)),[x,w]=c.scale.map(b=>nt(b));return n.replaceChildren(x,ue(`linear-gradient(90deg, ${y})`),w)}let{names:f=[]}=c,g=f.slice(0,ji).map((y,x)=>m("button",{type:"button",onclick:()=>{e.state=x,s.refresh()}},ue(p(x)),y)),v=f.length-g.length;n.replaceChildren(...g,v?`and ${v} more`:"")}function r(){i(),C(n,n.childElementCount&&s.has("status")),n.querySelectorAll("button").forEach((a,l)=>{let c=t.setup.editable;a.disabled=!c,T(a,"aria-pressed",c&&e.state===l)})}return{element:n,update:r}}function An({connection:s}){let t=m("pre",{className:"lw-printed",tabIndex:0,title:"Printed by the rule"});function e(){let n=s.frame.printed??[];C(t,n.length),O(t,n.join(`
`))}return{element:t,update:e}}var[Ui,Hi,Ue,Fi]=[44,400,16,190],Cn=12,Gi={ArrowUp:[-1,0],ArrowDown:[1,0],ArrowLeft:[0,-1],ArrowRight:[0,1]},Ot=class{root=m("div",{className:"life-widget lw-quiz",role:"group","aria-label":"Life quiz"});#t=m("canvas",{tabIndex:0,role:"application"});#e=m("canvas",{role:"img"});#o=m("div",{className:"lw-legend",role:"group","aria-label":"Legend"});#s=m("span",{role:"status"});#n=m("ol");#r=m("div",{className:"lw-unseen",role:"status"});#i=[];#a=null;#c;#h;#l;constructor(t,e,n){let o=t.get("_setup"),{quiz:i,rule:r,grid:a,ruleName:l}=o;this.#h=t,this.#l=o;let c=t.get("_answer")??[];this.#c=c.length?[...c]:i.given.map(()=>0);let[h,u]=[0,i.ahead].map(g=>BigInt(i.generation)+BigInt(g)),d=(g,v)=>(v.ariaLabel=g,m("figure",{},m("figcaption",{},g),v)),p=[r.text==="B3/S23"?"":` The rule is ${l}.`,a.kind==="P"?"":" The edges are joined."],f=r.states>2?`Draw generation ${u}. Each click moves a cell on to its next state.`:`Click the cells that are alive in generation ${u}.`;this.root.append(m("div",{},f,...p),m("div",{className:"lw-canvases"},d(`Your generation ${u}`,this.#t),d(`Generation ${h}`,this.#e)),r.states>2?this.#o:"",m("div",{className:"lw-toolbar"},Object.assign(A("Check","check",()=>this.#y()),{className:"lw-primary"}),A("Clear","clear",()=>this.#m(i.given.map(()=>0))),this.#s),this.#n,this.#r),e.append(this.root),this.#g(e,n),C(this.#n,!1),c.length&&this.#w()}#g(t,e){let n=this.#t,o=l=>{this.#a=l&&at(this.#l.grid,l)?l:null,this.#k()},i=l=>this.#S.cellAt(l.offsetX,l.offsetY);n.onpointermove=l=>o(i(l)),n.onpointerleave=()=>o(null),n.onclick=l=>{o(i(l)),this.#u()},n.onkeydown=l=>{let c=Gi[l.key];if(l.key.length===1&&!l.ctrlKey&&!l.metaKey&&l.stopPropagation(),l.shiftKey||!(c||[" ","Enter","x"].includes(l.key)))return;l.preventDefault(),l.stopPropagation();let h=c&&this.#a&&$(this.#a,c[0],c[1]);c?o(D(this.#l.grid,h||{row:0n,col:0n})):this.#u(),this.#d()};let r=()=>{let{dark:l,isPlain:c}=ee(t);this.root.classList.toggle("lw-dark",l),this.root.classList.toggle("lw-backed",!c);let{rule:h,palettes:u}=this.#l,d=Array.from({length:h.states},(p,f)=>m("span",{},ue(u[+l][st(f,h)]),Q(h,f)));this.#o.replaceChildren(...d),this.#k()},a=new ResizeObserver(()=>requestAnimationFrame(r));a.observe(this.root),ne(r,e),e.addEventListener("abort",()=>{a.disconnect(),this.root.remove()})}#f({row:t,col:e}){return Number(t)*this.#l.grid.width+Number(e)}#p(t){let{width:e}=this.#l.grid;return{row:BigInt(Math.floor(t/e)),col:BigInt(t%e)}}#d(){if(!this.#a)return;let[{quiz:t,rule:e},n]=[this.#l,this.#f(this.#a)],[o,i]=[t.given[n],this.#c[n]].map(l=>Q(e,l)),{row:r,col:a}=this.#a;O(this.#r,`Row ${r}, column ${a}: was ${o}, and you have it ${i}.`)}#u(){if(!this.#a)return;let t=this.#f(this.#a);this.#m(this.#c.with(t,(this.#c[t]+1)%this.#l.rule.states))}#m(t){this.#i=this.#i.filter(e=>t[e]===this.#c[e]),this.#c=t,this.#x("")}#y(){this.#w();try{this.#h.send({type:"check",answer:this.#c})}catch{}}#w(){let{expected:t}=this.#l.quiz;this.#i=[...t.keys()].filter(o=>t[o]!==this.#c[o]);let{length:e}=this.#i,n=`Not yet: ${e} ${e===1?"cell is":"cells are"} wrong.`;this.#x(e?n:"\u2713 Correct!")}#x(t){O(this.#s,t),this.#s.className=this.#i.length?"lw-wrong":"lw-right";let e=this.#i.slice(0,Cn).map(i=>m("li",{},this.#v(i))),n=this.#i.length-e.length,o=`${n} more. Point at one to see why.`;this.#n.replaceChildren(...e,n?m("li",{className:"lw-rest"},o):""),C(this.#n,e.length),this.#k()}#v(t){let[{quiz:e,rule:n},{row:o,col:i}]=[this.#l,this.#p(t)],r=BigInt(e.generation)+BigInt(e.ahead-1),a=e.ahead>1?`, in generation ${r},`:"",l=bn(n,e.last[t],e.counts[t],e.expected[t]);return`Row ${o}, column ${i}${a} ${l}.`}get#S(){let{grid:t,rule:e}=this.#l,[n,o]=Tt(U(t),e.hexagonal),i=this.root.clientWidth-Ue,r=i<2*Fi+Ue?i:(i-Ue)/2,a=Math.min(r/n,Hi/o,Ui),[l,c]=[n,o].map(h=>Math.max(Math.floor(h*a),1));return new ft(null,t,e.hexagonal,l,c)}#k(){if(!this.root.clientWidth)return;let[{quiz:t,rule:e},n]=[this.#l,this.#a],o=this.#A(this.#e,t.given),i=this.#A(this.#t,this.#c);if(this.#i.forEach((a,l)=>{for(let c of[o,i])Vi(c,this.#p(a),l<Cn?`${l+1}`:"\xD7")}),n&&he(o,n,e),n)for(let a of[o,i])ce(a,n,!1);let r=n?this.#f(n):-1;this.#t.title=this.#i.includes(r)?this.#v(r):"",T(this.root,"data-generation",t.generation)}#A(t,e){let[{grid:n,rule:o,palettes:i},r]=[this.#l,this.#S],{width:a,height:l}=r;Object.assign(t,{width:a*devicePixelRatio,height:l*devicePixelRatio}),Object.assign(t.style,{width:`${a}px`,height:`${l}px`});let c=new pt(t,r,i[+this.root.matches(".lw-dark")]),h=Uint8Array.from(e),u={top:0n,left:0n,rows:n.height,cols:n.width,shift:0,values:h};return le(c,Ct(u,o),[],o),c}};function Vi(s,t,e){let[{context:n,size:o},[i,r],a]=[s,s.point(t,.5,.5),new Path2D];a.arc(i,r,o*.32,0,2*Math.PI),s.fill(a,H);let l=`600 ${o*.4}px system-ui, sans-serif`;Object.assign(n,{font:l,textAlign:"center",fillStyle:s.palette[R]}),n.fillText(e,i,r+o*.14)}var Ki=2**16,Nn=(s,t)=>(s%t+t)%t;function In(s,t,e){let[n,o,i,r]=s.box.map(BigInt),[a,l,c]=s.generations?.map(BigInt)??[0n],h=t-a;if(n===i||c&&(h<0n||t>=l||h%c))return null;if(!s.velocity)return[n,o,i,r];let[u,d]=s.velocity.map(([p,f])=>{let[g,v]=[2n*BigInt(p)*h+BigInt(f),2n*BigInt(f)];return(g-Nn(g,v))/v});if(e.kind&&e.kind!=="P"){let[p,f]=[n+i>>1n,o+r>>1n],g=2n*BigInt(e.height*e.width),[v,y]=[g||BigInt(e.height),g||BigInt(e.width)].map((w,b)=>{let k=b?f+d:p+u;return w?Nn(k,w):k}),x=g&&yt(e,Number(v),Number(y))||[v,y];[u,d]=[BigInt(x[0])-p,BigInt(x[1])-f]}return[n+u,o+d,i+u,r+d]}function Tn({cells:s},[t,e,n,o],i){let[r,a,l]=[{row:t,col:e},Number(n-t),Number(o-e)],{row:c,col:h}=D(i,r,n-t,o-e),[u,d]=[Math.abs(Number(c-t)),Math.abs(Number(h-e))],p=a<=(i.height||a)&&l<=(i.width||l),f=(u||d)&&u<a&&d<l;if(!p||!f||a*l>Ki)return[];let g=s?s.length/2:a*l;return Array.from({length:g},(v,y)=>s?$(r,s[2*y],s[2*y+1]):$(r,Math.floor(y/l),y%l)).flatMap(v=>!at(i,v)&&ct(i,v)||[])}var[Wi,qi,Ji]=[3,2,220],On=[3,16,32,56,90,140,210],He=[0,-1,0,1,1,0,-1,0,1,-1,-1,-1,1,1,-1,1],[Zi,Yi,En]=[1,20,2e3],Xi=40,Fe=class{constructor(t){this.tile=Wi*t.ratio,this.across=Math.ceil(t.width/this.tile),this.down=Math.ceil(t.height/this.tile),this.costs=new Uint16Array(this.across*this.down)}cover([t,e,n,o],i=0){let{tile:r,across:a,down:l,costs:c}=this,[h,u]=[Math.max(Math.floor(t/r),0),Math.min(n/r,a)],d=0;for(let p=Math.max(Math.floor(e/r),0);p<Math.min(o/r,l);p++)for(let f=h,g=p*a+h;f<u;f++,g++)c[g]<i&&(c[g]=i),d+=c[g];return d}},Et=([s,t,e,n],o)=>[s-o,t-o,e+o,n+o],ot=(s,t,e)=>Math.max(Math.min(s,e),t);function Qi(s,t,e){let n=o=>s.measureText(o).width<=e;return t.split(`
`).flatMap(o=>{let i=[""],r=o.split(/(?<= )/).flatMap(a=>n(a)?[a]:[...a]);for(let a of r)n((i.at(-1)+a).trimEnd())?i[i.length-1]+=a:i.push(a);return i.map(a=>a.trimEnd())})}var de=class{#t=new Map;#e=0;paint(t,e,n){let{context:o,width:i,height:r}=t,a=n.filter(({target:[u,d,p,f]})=>p>0&&f>0&&u<i&&d<r);if(!a.length)return;this.#e!==t.viewport.zoom&&this.#t.clear(),this.#e=t.viewport.zoom;let l=new Fe(t),c=t.size*2**e.shift/2;t.eachCell(e,(u,d,p)=>{let f=e.values[u];f!==R&&(f<oe||f>ze)&&l.cover([d-c,p-c,d+c,p+c],Yi)});for(let{target:u}of a){let d=Math.max(u[2]-u[0],u[3]-u[1])/t.ratio;l.cover(u,d<=Xi?En:Zi)}let h=new Map;o.save();for(let u of a)h.set(u.key,this.#o(t,l,u));o.restore(),this.#t=h}#o(t,e,n){let{context:o,ratio:i}=t,r=(n.isMinor?11:ot(t.viewport.height/42,13,22))*i,[a,l]=[r*(n.isMinor?.2:.5),r*1.25];o.font=`600 ${r}px system-ui, sans-serif`;let c=Math.min(Ji*r/13,t.width-2*a),h=Qi(o,n.text,c),u=Math.max(...h.map(k=>o.measureText(k).width))+2*a,d=h.length*l+(n.isMinor?0:a),p=tr(t,n,u,d),f=k=>e.cover(Et(p[k],n.isMinor?0:qi*i)),g=this.#t.get(n.key),v=g??0,y=f(v),x=g===void 0?y:y/4;for(let k=0;k<p.length&&y;k++){let M=f(k);M<Math.min(y,x)&&([v,y]=[k,M])}if(n.isMinor&&y)return;e.cover(p[v],En);let[w,b]=p[v];return er(t,n,p[v],a*.8),o.textAlign="center",o.textBaseline="middle",h.forEach((k,M)=>{let S=b+d/2+(M-(h.length-1)/2)*l;o.fillText(k,w+u/2,S+r*.05)}),v}};function tr(s,{target:t,isMinor:e},n,o){let[i,r]=[t[0],t[2]].map(h=>ot(h,0,s.width)),[a,l]=[t[1],t[3]].map(h=>ot(h,0,s.height)),c=[];for(let h of(e?On.slice(0,2):On).map(u=>u*s.ratio))for(let u=0;u<He.length;u+=2){let d=(i+r-n)/2+He[u]*((r-i+n)/2+h),p=(a+l-o)/2+He[u+1]*((l-a+o)/2+h),[f,g]=[ot(d,0,s.width-n),ot(p,0,s.height-o)];c.push([f,g,f+n,g+o])}return c}function er({context:s,palette:t,ratio:e},n,o,i){let[r,a,l,c]=o,{target:h,parts:u,colour:d,isMinor:p}=n,[f,g]=[(r+l)/2,(a+c)/2],[v,y]=(u?.length?u:[h]).map(x=>[ot(f,x[0],x[2]),ot(g,x[1],x[3])]).map(([x,w])=>[x,w,Math.hypot(x-f,w-g)]).reduce((x,w)=>w[2]<x[2]?w:x);s.setLineDash([]),Object.assign(s,{strokeStyle:d,lineWidth:(p?1:1.5)*e}),s.beginPath(),s.moveTo(v,y),s.lineTo(ot(v,r+i,l-i),ot(y,a+i,c-i)),s.stroke(),s.beginPath(),s.roundRect(r,a,l-r,c-a,i),s.fillStyle=p?t[R]:d,s.fill(),s.fillStyle=p?d:X(d)>.45?"#000":"#fff"}var[sr,nr]=[10,5];function Bn(s,[t,e,n,o]){let[i,r]=s.point({row:n,col:e}),[a,l]=s.point({row:t,col:o});return[i,l,a,r]}function Ln(s,t,e){let{viewport:n,ratio:o}=s;return t.flatMap((i,r)=>{let a=In(i,e,n.grid);if(!a)return[];let[l,c]=[i.color??s.palette[H],i.cells],h=Bn(s,a),u=sr*o-Math.max(h[2]-h[0],h[3]-h[1]),d=n.zoom>=nr,p=new Path2D,f=[];if(u>0&&!d)h=Et(h,u/2),p.rect(h[0],h[1],h[2]-h[0],h[3]-h[1]);else if(c){let y={row:a[0],col:a[1]};for(let x=0;x<c.length;x+=2){let[w,b]=s.point(y,c[x]+.5,c[x+1]+.5);Math.max(-w,-b,w-s.width,b-s.height)>s.size||(s.traceAt(p,w,b),f.push(Et([w,b,w,b],s.size/2)))}}else p=s.boxPath(a);let g=c&&!d&&u<=0;s.fill(p,l,g?.8:c?.3:.13),g||s.stroke(p,l,c&&n.zoom<16?1.25:2),s.fill(s.cellsPath(Tn(i,a,n.grid)),l,.3);let{text:v}=i;return v?[{key:`${r} ${v}`,text:v,colour:l,target:h,parts:f}]:[]})}function Rn(s,{labels:t,layers:{counts:e}}){if(!t||!e)return[];let[n,o]=[new Path2D,2*s.ratio],i=t.map(([r,a,l,c,h])=>{let u=[r,a,l,c].map((f,g)=>BigInt(f)+(g%2?e.left:e.top)),d=Et(Bn(s,u),o);return n.roundRect(d[0],d[1],d[2]-d[0],d[3]-d[1],2*o),{key:`${h} ${u[0]+u[2]} ${u[1]+u[3]}`,text:h,colour:s.palette[et],target:d,isMinor:!0}});return s.stroke(n,et,1.25),i}var $n=800,pe=class{#t;#e=performance.now();constructor(t){this.#t=t}get isOver(){return performance.now()-this.#e>=$n}towards(t){let e=Math.min((performance.now()-this.#e)/$n,1),[n,o]=[this.#t,e*e*(3-2*e)],i=n.zoom**(1-o)*t.zoom**o,[r,a]=n.zoom>t.zoom?[n,t]:[t,n],l=r.zoom<a.zoom*1.01,c=(r.zoom/i-1)/(r.zoom/a.zoom-1),h=l?r===n?o:1-o:c,u=Number(a.row-r.row)+a.down-r.down,d=Number(a.col-r.col)+a.across-r.across;return{...It(r,u*h,d*h),zoom:i}}};var[Pn,Ge]=[0,1].map(()=>document.createElement("canvas")),fe=new Map,Bt,me=class{constructor(t){this.surface=t,this.side=2*Math.ceil(t.size/2)+2;let[e,n]=[t.width+2*this.side,t.height+2*this.side];(Bt?.width!==e||Bt.height!==n)&&(Bt=new ImageData(e,n),Object.assign(Ge,{width:e,height:n})),this.image=Bt,this.pixels=new Uint32Array(Bt.data.buffer).fill(0)}make(t,e,n,o=1){let{side:i,surface:r}=this,a=r.palette[e],l=[t,a,o,r.size.toFixed(1),i,this.image.width].join(),c=fe.get(l);if(!c){Object.assign(Pn,{width:i,height:i});let h=Pn.getContext("2d",{willReadFrequently:!0});h.translate(i/2,i/2),n(h,r.size);let{data:u}=h.getImageData(0,0,i,i),d=[],p=[],f=se(a);for(let g=0;g<i*i;g++)u[4*g+3]&&(d.push(Math.floor(g/i)*this.image.width+g%i),p.push(...f,u[4*g+3]*o));c={offsets:Int32Array.from(d),pixels:new Uint32Array(Uint8Array.from(p).buffer)},fe.size>500&&fe.clear(),fe.set(l,c)}return c}put({offsets:t,pixels:e},n,o){let{side:i,surface:r}=this;if(n<-i/2||o<-i/2||n>r.width+i/2||o>r.height+i/2)return;let a=Math.round(o+i/2+.5)*this.image.width+Math.round(n+i/2+.5);for(let l=0;l<t.length;l++)this.pixels[a+t[l]]=e[l]}finish(){St(Ge).putImageData(this.image,0,0),this.surface.context.drawImage(Ge,-this.side,-this.side)}};var lt={neighbors:7,fate:4,objects:2,convolution:0},or=s=>(t,e)=>{let n=e*Math.min(e<16?.86:.66,1.4/s.length);t.font=`600 ${n}px system-ui, sans-serif`,t.textAlign="center",t.fillText(s,0,n*.36)},ir=(s,t)=>{s.lineWidth=Math.max(t*.15,1.3),s.arc(0,0,t*.26,0,2*Math.PI),s.stroke()},rr=(s,t)=>{let e=t*.24;Object.assign(s,{lineWidth:Math.max(t*.15,1.3),lineCap:"round"}),s.stroke(new Path2D(`M${-e} ${-e}L${e} ${e}M${-e} ${e}L${e} ${-e}`))};function ar({palette:s}){let t=s.map(X),e=t[R]<t[W]?R:W;return t.map(n=>n>.45?e:R+W-e)}function _n(s,t,e,n){let{counts:o,next:i,around:r}=e.layers;if(!o||!r||s.viewport.zoom<lt[t]||t!=="neighbors"&&t!=="fate")return;let[a,l,c]=[new me(s),z(n,o),ar(s)];if(t==="neighbors"){let h=new Map;s.eachCell(o,(u,d,p)=>{let[f,g]=[o.values[u],c[l[u]]],v=!f&&!l[u],y=f*4+(g?2:0)+Number(v),x=h.get(y)??a.make(`${f}`,g,or(`${f}`),v?.3:1);h.has(y)||h.set(y,x),a.put(x,d,p)})}else if(i){let[h,u]=[z(r,i),a.make("ring",et,ir)],d=c.map(p=>a.make("cross",p,rr));s.eachCell(i,(p,f,g)=>{let[v,y]=[h[p]===1,i.values[p]===1];v!==y&&a.put(y?u:d[l[p]],f,g)})}a.finish()}function zn(s,t,e){let[n,o]=[new Path2D,new Path2D],i=t.shift?t.values:z(e,t),r=s.size*.3;s.eachCell(t,(a,l,c)=>{t.values[a]&&(i[a]?s.traceAt(n,l,c):o.rect(l-r,c-r,2*r,2*r))}),s.fill(n,H),s.stroke(o,H,Math.min(s.viewport.zoom/10,1.5),[],.7)}var[Dn,lr,Ke,cr]=[10,220,160,64],hr=[80,50],[ur,dr,pr,fr,mr]=[130,260,190,56,36];function gr({overlay:s,stops:t}){let e=s==="convolution",n=dr+(e?pr:0)+(t?.length?fr:0),o=self===top?innerHeight:outerHeight-ur,i=Math.min(e?230:320,Math.max(o/2,Ke));return Math.min(Math.max(o-n,i),1100)}function wr(s,t){let[e,n]=[s.closest(".reveal .slides"),s.closest("section")];if(!e||!n)return 1/0;let o=s.getBoundingClientRect().width/s.offsetWidth,i=(s.getBoundingClientRect().top-n.getBoundingClientRect().top)/o,r=s.offsetHeight-t.offsetHeight;return Math.max(e.clientHeight-i-r-Dn,Ke)}function yr(s,t){let e=new Uint8Array(s.values.length+t.values.length);return e.set(s.values),e.set(t.values,s.values.length),{...s,rows:s.rows+t.rows,values:e}}var Ve=class{canvas=m("canvas",{tabIndex:0,role:"application"});caption=m("figcaption");element=m("figure",{},this.canvas);ageing=new re;labels=new de;last},ge=class{element=m("div",{className:"lw-canvases"});width=0;height=0;room={width:0,height:0};#t=null;#e;constructor(t){this.#e=t;let{panes:e}=t.connection.setup;this.panes=(e??[null]).map(()=>new Ve);for(let{element:n,caption:o}of this.panes)e&&n.prepend(o),this.element.append(n)}get viewport(){let{connection:t,tools:e}=this.#e,{grid:n,rule:o,diagramRows:i}=t.setup,r=i?{rows:i,above:t.frame.layers.past?.rows??0}:void 0,a=e.pinnedView??t.expect("camera"),l=h=>new ft(h,n,o.hexagonal,this.width,this.height,r),c=l(a);return this.#t?l(this.#t.towards(c.spot)):c}glide(){this.width&&!matchMedia("(prefers-reduced-motion: reduce)").matches&&(this.#t=new pe(this.viewport.spot))}#o(){let{connection:t,isFullScreen:e,root:n}=this.#e,{grid:o,rule:i,cellSize:r}=t.setup,a={...o,height:t.setup.diagramRows??o.height},l=Math.max(Math.min(this.panes.length,Math.floor(this.room.width/lr)),1),c=(this.room.width-Dn*(l-1))/l,h=Math.ceil(this.panes.length/l),u=M=>M/h-(this.panes.length>1?mr:0),d=e?u(this.room.height):Math.min(gr(t.setup),u(wr(n,this.element))),[p,f]=o.infinite?hr:Tt(U(a),i.hexagonal),g=Math.min(d/f,e?1/0:cr),v=!o.infinite&&r&&!e?r:g,y=Math.min(c/p,v),x=!o.infinite&&!t.expect("camera")&&!this.#t,w=!x&&(e||o.infinite||!r),b=M=>Math.max(Math.floor(M*devicePixelRatio+.01),1)/devicePixelRatio;this.width=b(w?c:Math.max(p*y,8));let k=x?8:e?d:Ke;this.height=b(Math.max(f*y,k))}paint(t){if(!this.room.width)return;this.#t?.isOver&&(this.#t=null),this.#t&&this.#e.refresh(),this.#o();let{connection:e,tools:n,explains:o}=this.#e,{setup:i,frame:r}=e,{viewport:a}=this;this.panes.forEach((l,c)=>{let h=M=>r.layers[c?`${M}@${c}`:M],[u,d]=[h("cells"),h("differs")],p=i.panes?.[c].rule??i.rule;if(l.last?.cells!==u){let M=h("past"),S=M?Ct(yr(M,u),p):l.ageing.tones(u,h("before"),r.generation,p,o);l.last={cells:u,tones:S}}this.#s(l.canvas);let f=i.panes?.[c].palettes?.[Number(this.#e.isDark)],g=new pt(l.canvas,a,f??t);le(g,l.last.tones,e.ink,p),d&&zn(g,d,u),i.overlay&&_n(g,i.overlay,r,l.last.tones);let y=i.overlay==="objects"&&a.zoom>=lt.objects?Rn(g,r):[],x=Ln(g,i.marks??[],r.generation);l.labels.paint(g,l.last.tones,[...x,...y]);let[w,b,k]=[n.selection,n.ghost,n.pointedCell];w&&pn(g,w),b?fn(g,b):k&&o&&he(g,k,p),k&&(n.cursor||!b&&(o||n.name==="draw"))&&ce(g,k,!!n.cursor||o),this.#n(l,c)})}#s(t){let[e,n]=[this.width,this.height].map(o=>Math.round(o*devicePixelRatio));t.width===e&&t.height===n&&t.style.width||(Object.assign(t,{width:e,height:n}),Object.assign(t.style,{width:`${this.width}px`,height:`${this.height}px`}),this.#e.reportSize())}#n(t,e){let{setup:n,frame:o}=this.#e.connection,i=n.panes?.[e].label;if(T(t.canvas,"aria-label",`${i??"Life board"}. Press ? for the keys.`),i===void 0)return;let[r,a]=[o.means?.[e],BigInt(o.populations?.[e]??0)],l=typeof r=="number"?`mean ${nt(r)}`:`${P(a)} alive`,c=[i,l],h=o.differing?.[e];e&&typeof h=="number"&&c.push(`${P(h)} different`),O(t.caption,c.join(" \xB7 ")),t.caption.style.width=`${this.width}px`}};var We=5,[vr,xr,br]=[161,23,12],qe=class{#t=[];#e=m("div",{className:"lw-numbers"});constructor(t){let e=m("div",{className:"lw-heading"},t);this.element=m("div",{role:"group","aria-label":t},e,this.#e)}fill(t,e,n,o){this.#t.length!==t*e&&(this.#t=Array.from({length:t*e},()=>m("span")),this.#e.replaceChildren(...this.#t));let i=Math.max(Math.min(Math.floor(vr/t),xr),2);this.#e.style.setProperty("--lw-columns",String(e)),this.#e.style.setProperty("--lw-cell",`${i-1}px`),this.#t.forEach((r,a)=>{let[l,c]=[Math.floor(a/e),a%e],[h,u]=n(l,c);O(r,i<br?"":String(h)),T(r,"title",h),T(r,"class",Object.keys(u).filter(d=>u[d]).join(" ")),r.onpointerenter=()=>o?.(l,c)})}};function jn(s){let{connection:t,tools:e}=s,[n,o,i,r]=["Board","Kernel","Counts","Next board"].map(f=>new qe(f)),a=f=>m("span",{className:"lw-sign","aria-hidden":"true"},f),l=[n.element,a("\u2217"),o.element,a("="),i.element,a("\u2192"),r.element],c=m("div",{className:"lw-lens"},...l),h=null,u=null;function d(f,g,v,y){let x=(b,k)=>Math.max(Math.min(Number(b)-(We>>1),k),0),w=x(g.row-f.top,f.rows-v);return $({row:f.top,col:f.left},w,x(g.col-f.left,f.cols-y))}function p(){let{around:f,totals:g,next:v}=t.frame.layers;if(C(c,t.setup.overlay==="convolution"&&g),!g||c.hidden)return;let y=E=>E&&J(g,E)!==void 0,x=$({row:g.top,col:g.left},g.rows>>1,g.cols>>1),w=[e.pointedCell,h].find(y)??x,[b,k]=[Math.min(We,g.rows),Math.min(We,g.cols)];(!u||!c.matches(":hover"))&&(u=d(g,w,b,k));let M=u;h=w;let S=t.setup.rule.kernel,[I,N]=[S.length>>1,S[0].length>>1],[L,j]=[Number(w.row-M.row),Number(w.col-M.col)],F=(E,B,q)=>J(E,$(M,B,q))??0,G=(E,B)=>{E>=0&&B>=0&&E<b&&B<k&&(e.hover=$(M,E,B)),s.refresh()};n.fill(b+2*I,k+2*N,(E,B)=>{let q=F(f,E-I,B-N)===1,_=S[E-L]?.[B-j]!==void 0,tt=E-I===L&&B-N===j;return[Number(q),{"lw-alive":q,"lw-window":_,"lw-focus":tt}]},(E,B)=>G(E-I,B-N)),o.fill(S.length,S[0].length,(E,B)=>{let q=S[E][B]&&F(f,L+E-I,j+B-N)===1;return[S[E][B],{"lw-alive":q,"lw-window":!0,"lw-focus":E===I&&B===N}]}),i.fill(b,k,(E,B)=>[F(g,E,B),{"lw-focus":E===L&&B===j}],G),r.fill(b,k,(E,B)=>[F(v,E,B),{"lw-alive":F(v,E,B)===1,"lw-focus":E===L&&B===j}],G)}return c.onpointerleave=()=>{e.hover=null,s.refresh()},{element:c,update:p}}function Je({tools:s}){return[["left","Rotate left","<"],["right","Rotate right",">"],["mirror","Flip sideways","H"],["upend","Flip upside down","V"]].map(([e,n,o])=>A(n,e,()=>s.turn(V[e]),{bare:!0,hint:`${n} (${o})`}))}function Lt({rows:s,cols:t,cells:e},n=V.none){let o=[Number(s),Number(t)],i=Pt(e,o[0],o[1],n),[r,a]=n.transposed?o.reverse():o,[l,c]=[Math.max(r,6),Math.max(a,6)],h=Math.max(l,c)>16?"h1v1h-1z":"h.88v.88h-.88z",u="";for(let f=0;f<i.length;f+=2)u+=`M${Number(i[f+1])} ${Number(i[f])}${h}`;let p=`<svg viewBox="${`${(a-c)/2} ${(r-l)/2} ${c} ${l}`}"><path d="${u}"/></svg>`;return m("span",{className:"lw-thumbnail",innerHTML:p,"aria-hidden":"true"})}function Un(s){let{tools:t}=s,[e,n]=[m("div"),m("span",{"aria-live":"polite"})],o=A("Done",null,()=>t.putDown(),{hint:"Put it down (Escape)"}),r=A("Next phase","step",()=>t.nextPhase(),{bare:!0,hint:"Next phase: run it on by one generation (N)"}),a=m("div",{className:"lw-buttons"},...Je(s),r,o),l=m("div",{className:"lw-notice lw-stamp",role:"group","aria-label":"Stamp in hand"},e,n,a),c;function h(){let{held:u}=t;if(C(l,u),u?.stamp===c?.stamp&&u?.turn===c?.turn)return;if(c=u?{...u}:void 0,!u)return O(n,"");e.replaceChildren(Lt(u.stamp,u.turn));let d=matchMedia("(pointer: coarse)").matches?"tap":"click",{name:p,phase:f}=u.stamp;O(n,`${p}${f?`, phase ${f}`:""}: ${d} to place`)}return{element:l,update:h}}var Hn=(s,t)=>m("div",{className:"lw-notice lw-quiet"},...s,m("div",{className:"lw-buttons"},...t));function Fn(s){let{connection:t}=s,{keeper:e}=t,n=d=>async()=>{await d(),s.refresh()},[o,i]=[m("div"),m("span")],r=A("Older",null,n(()=>e.offerNext()),{hint:"Offer an older drawing"}),a=A("Restore","undo",n(()=>e.restore()),{hint:"Put it on the board"}),l=A("Not now","close",n(()=>e.dismiss()),{bare:!0}),c=Hn([o,i],[a,r,l]);c.classList.add("lw-offer"),c.ariaLive="polite";let h;function u(){let d=t.setup.editable?e.offer:void 0;if(C(c,d),C(r,e.earlier.length>1),!d||d===h)return;h=d;let p=d.boards[d.boards.length-1],f=xt(p).flatMap(({y:v,x:y})=>[v,y]);o.replaceChildren(Lt({...p,cells:f}));let g=new Date(d.savedAt).toLocaleString([],{dateStyle:"medium",timeStyle:"short"});O(i,`This browser kept a drawing made here on ${g}.`)}return{element:c,update:u}}function Gn(s){let{connection:t,clipboard:e}=s,n=m("span"),[o,i]=["undo","redo"].map(h=>A(h==="undo"?"Undo":"Redo",h,()=>t.send({type:h}))),r=A("Copy RLE","copy",()=>e.copy(!1)),a=A("Run on its own","play",()=>t.runLocally(),{hint:"Go on without Python, until it answers"}),l=Hn([n],[o,i,r,a]);function c(){let{note:h,isSilent:u,frame:d}=t;C(l,h||u),!l.hidden&&(O(n,h||"Python is not answering. It may be busy, or it may have stopped."),C(o,h&&(d.canUndo||d.canRedo)),K(o,d.canUndo),C(i,h&&d.canRedo),C(r,s.canExport&&(d.whole||d.snapshot||h)),C(a,u&&d.whole&&ht(t.setup.rule)))}return{element:l,update:c}}function Vn(s){let{connection:t,tools:e}=s,n=()=>{let p=t.expect("notice");return s.notice?.notice??(p?.is_error?p:e.ruleOffer??p)},o=()=>{s.notice?s.notify(null):e.held&&n()!==t.expect("notice")?e.held.keepsRule=!0:t.send({type:"dismiss"},{notice:null}),s.focusBoard()},i=A("",null,()=>{let p=n()?.accept;o(),p&&t.send(p)});i.removeAttribute("aria-label");let r=m("span"),a=m("textarea",{readOnly:!0,rows:3,"aria-label":"Text to copy"});a.onfocus=()=>a.select();let l=A("Dismiss","close",o,{bare:!0}),c=m("div",{className:"lw-notice"},r,i,l,a),h=Gn(s),u=t.frame.notice?.id;function d(){let p=t.frame.notice?.id;p&&p!==u&&(s.notice=null),u=p;let f=n(),g=f&&f.text!==r.textContent;C(c,f),c.classList.toggle("lw-error",!!f?.is_error),O(r,f?.text??""),C(i,f?.offer),O(i,f?.offer??""),C(a,s.notice?.toCopy),O(a,s.notice?.toCopy??"");let v=!h.element.hidden;h.update(),g&&(f.is_error||!s.actions.isRunning)&&s.root.matches(":focus-within")&&c.scrollIntoView({block:"nearest"}),!v&&!h.element.hidden&&s.root.matches(":focus-within:not(:active)")&&h.element.scrollIntoView({block:"nearest"})}return{element:m("div",{"aria-live":"polite"},c,h.element),update:d}}var Kn=["arrowup","arrowdown","arrowleft","arrowright"],[Ze,Ye]=[[-1,1,0,0],[0,0,-1,1]];function Xe(s){let{actions:t,tools:e,clipboard:n,connection:o}=s,[i,r,a]=[s.has.bind(s),s.canEdit,s.canLookAround],l=u=>Kn.map(d=>u+d),c=r||!!e.held;return[[["enter"],"Enter","Play or pause",i("play"),()=>t.togglePlay()],[[" "],"Space","Step",i("step"),()=>t.step(1)],[["b"],"B","Back",i("back"),()=>t.step(-1)],[["r"],"R","Reset",i("reset"),()=>t.reset()],[["+","=","-","_"],"+ \u2212","Faster, slower",i("speed"),u=>t.setSpeed(t.speedNotch+(u<2?1:-1))],[["[","]"],"[ ]","Zoom out, in",a,u=>t.zoom(u?2:.5)],[["f"],"F","Fit",a,()=>t.fit()],[Kn,"Arrows","Pan",a,u=>t.pan(Ze[u],Ye[u])],[l("shift+"),"Shift+Arrows","Move the cell cursor",!0,u=>Mr(s,u)],[["x"],"X","Click at the cursor",e.name!=="pan",()=>e.pressAtCursor()],[["d","p","s"],"D P S","Draw, pan, select",r,u=>e.choose(["draw","pan","select"][u])],[["<",">"],"< >","Rotate",c,u=>e.turn(u?V.right:V.left)],[["h","v"],"H V","Flip sideways, upside down",c,u=>e.turn(u?V.upend:V.mirror)],[["n"],"N","Next phase of the stamp",c,()=>e.nextPhase()],[l("alt+"),"Alt+Arrows","Move the selection",r,u=>e.move(Ze[u],Ye[u])],[["delete","backspace"],"Delete","Clear the selection, or all",r,u=>kr(s,!u)],[["mod+z"],"Ctrl+Z","Undo",o.setup.editable,()=>o.send({type:"undo"})],[["mod+shift+z","mod+y"],"Ctrl+Shift+Z","Redo",o.setup.editable,()=>o.send({type:"redo"})],[["mod+a"],"Ctrl+A","Select all",r,()=>e.selectAll()],[["mod+x"],"Ctrl+X","Cut",r,()=>n.cut()],[["mod+c"],"Ctrl+C","Copy as RLE",s.canExport,()=>n.copy(!0)],[[],"Ctrl+V","Paste a pattern",r,()=>{}],[[],"Escape","Cancel, or leave the board",!0,()=>{}],[["?"],"?","List the keys",!0,()=>s.panel.toggle("Keys")]].map(([u,d,p,f,g])=>({keys:u,shown:d,does:p,isOn:f,run:g}))}function kr(s,t){s.tools.selection?s.connection.send({type:"erase"}):t&&s.has("clear")&&s.actions.clear()}function Mr({tools:s,canvases:t,actions:e},n){let{viewport:o}=t,{width:i,height:r,grid:a}=o,l=s.cursor&&$(s.cursor,Ze[n],Ye[n]),c=D(a,l??s.pointedCell??o.cellAt(i/2+.1,r/2+.1));s.moveCursor(c);let[h,u]=o.point(c,.5,.5);(h<0||u<0||h>i||u>r||!vt(o.visible(),c))&&e.aim(o.panned(i/2-h,r/2-u))}function Sr(s){let t=s.key.toLowerCase(),e=(s.ctrlKey||s.metaKey)&&!s.getModifierState("AltGraph"),n=t.length>1||e;return`${e?"mod+":""}${n&&s.altKey?"alt+":""}${n&&s.shiftKey?"shift+":""}${t}`}function Wn(s,t){function e(n){let[o,i]=[Sr(n),n.target],r=i.tagName==="CANVAS";if(o==="escape"){s.tools.cancel()||s.panel.leave(i)?n.stopPropagation():r&&s.leave(),s.refresh();return}let a=i.matches("textarea, select, input:not([type=range])"),l=i.matches("[type=range]")?/^arrow/:/^(enter| |arrow.*)$/,h=a||!r&&l.test(o)?void 0:Xe(s).find(({keys:p})=>p.includes(o)),u=a?/\+[ayz]$/:/\+[acxyz]$/;/\+enter$/.test(o)||o.startsWith("mod+")&&!u.test(o)||n.stopPropagation(),h&&(n.preventDefault(),h.isOn&&h.run(h.keys.indexOf(o)),s.refresh())}s.root.addEventListener("keydown",e,{signal:t})}function Ar({clipboard:s}){let t=m("textarea",{rows:3,spellcheck:!1}),e=A("Use this pattern",null,()=>{s.open(new Blob([t.value])),[t.value,n.hidden]=["",!0]}),n=m("div",{hidden:!0},Y("The browser keeps the clipboard from this page. Paste here:",t),e);async function o(){try{s.open(new Blob([await navigator.clipboard.readText()]))}catch{n.hidden=!1,t.focus()}}return[A("Paste","paste",o,{hint:"Paste a pattern (Ctrl+V)"}),n]}function qn(s){let{tools:t,connection:e,clipboard:n}=s,o=S=>()=>e.send({type:S}),i={draw:A("Draw","draw",()=>t.choose("draw"),{hint:"Draw and erase (D)"}),pan:A("Pan","pan",()=>t.choose("pan"),{hint:"Drag the view (P, or Shift-drag)"}),select:A("Select","select",()=>t.choose("select"),{hint:"Drag a box, then drag it to move it (S)"})},r=m("select");r.onchange=()=>{t.state=r.selectedIndex,s.refresh()};let a="",l=Y("State to draw",r),[c,h]=[A("Undo","undo",o("undo")),A("Redo","redo",o("redo"))],u=Je(s),d=[A("Cut","cut",()=>n.cut()),A("Copy","copy",()=>t.selection&&n.copy(!0)),A("Erase","erase",o("erase"),{hint:"Clear the selection (Delete)"}),A("Fill","random",o("fill"),{hint:"Fill the selection at random"})],p=m("input",{type:"file",hidden:!0});p.onchange=async()=>{p.files?.[0]&&await n.open(p.files[0]),p.value=""};let f=A("Earlier drawings",null,()=>{e.keeper.offerNext(),s.refresh()}),[g,v]=Ar(s),y=Z("In and out",g,A("Open file","open",()=>p.click()),A("Download RLE","download",()=>n.download()),A("Copy RLE","copy",()=>n.copy(!1)),A("Copy as Python","code",()=>n.copyAsPython()),f,p),x=Z("Selection",...d);for(let S of[y,x])S.classList.add("lw-pairs");x.append(m("div",{className:"lw-row"},...u));let w=m("p",{className:"lw-hint"},"You can also drop a file on the board."),b=Z("Tool",...Object.values(i)),k=m("div",{},b,l,Z("History",c,h),x,y,v,w);function M(){for(let[I,N]of Object.entries(i))T(N,"aria-pressed",t.name===I);let{rule:S}=e.setup;if(C(l,S.states>2),a!==`${S.states} ${S.names}`){a=`${S.states} ${S.names}`;let I=Array.from({length:S.states},(N,L)=>Q(S,L));r.replaceChildren(...I.map(N=>m("option",{},N)))}r.selectedIndex=Math.min(t.state,S.states-1),C(f,e.keeper.earlier.length),K(c,e.frame.canUndo),K(h,e.frame.canRedo);for(let I of[...d,...u])K(I,t.selection)}return{element:k,update:M}}var Jn=s=>s.toLowerCase().replace(/[\s\-_']/g,"");function Zn(s){let{tools:t,connection:e}=s,n=m("input",{type:"search",placeholder:"Search","aria-label":"Search patterns"});n.oninput=()=>f();let[o,i]=[m("div",{className:"lw-shelf"}),m("p",{className:"lw-hint"},"Loading\u2026")],r=m("div",{className:"lw-library"},m("div",{className:"lw-row"},n),o),a=[],l=[],c=-1,h=e.setup.ruleInFiles;o.append(i);function u(v){let y=m("button",{type:"button",title:v.about,"aria-label":v.name,"aria-description":v.travel},Lt(v),m("span",{},v.name),v.travel&&m("small",{className:"lw-quiet"},v.travel));return y.onclick=()=>{t.held?.chosen===v?t.putDown():t.pickUp(v),s.focusBoard()},{stamp:v,card:y,words:Jn([v.name,v.kind,v.keywords].join("|"))}}async function d(){a=(await e.request({type:"library"})??[]).map(u),l=[...new Set(a.map(({stamp:v})=>v.kind??""))].map(v=>{let y=a.filter(({stamp:w})=>w.kind===v).map(({card:w})=>w),x=m("div",{className:"lw-heading"},v);return m("div",{role:"group","aria-label":v},x,m("div",{className:"lw-cards"},...y))}),p(),f()}function p(){h=e.setup.ruleInFiles;let v=a.filter(({stamp:x})=>x.source.startsWith("palette:")||x.rule===h),y=l.filter(x=>v.some(({card:w})=>x.contains(w)));o.replaceChildren(...new Set([...y,...l]),i)}function f(){let v=n.value.split(/\s+/).map(Jn);for(let{card:y,words:x}of a)C(y,v.every(w=>x.includes(w)));for(let y of l)C(y,y.querySelector("button:not([hidden])"));O(i,a.some(({card:y})=>!y.hidden)?"":"No pattern matches.")}function g(){c!==e.setup.paletteVersion&&d(),c=e.setup.paletteVersion??0,h!==e.setup.ruleInFiles&&p();for(let{stamp:v,card:y}of a)T(y,"aria-pressed",t.held?.chosen===v)}return{element:r,update:g}}var Yn=[[null,"Nothing","Only the cells"],["neighbors","Neighbours","How many live neighbours each cell has"],["fate","Fate","Which cells are born and die next"],["convolution","Convolution","The sum that the engine works out"],["objects","Objects","The names of familiar objects"]],Xn=1.4,Qn=["Auto","Light","Dark","Classic"];function to(s){let{connection:t}=s;function e(l){let c=l?Xn*lt[l]/s.canvases.viewport.zoom:0;c>1&&s.canLookAround&&s.actions.zoom(Xn*c),t.send({type:"overlay",overlay:l})}let n=Yn.map(([l,c,h])=>{let u=A(c,null,()=>e(l));return u.append(m("small",{},h)),u}),o=Qn.map(l=>A(l,null,()=>t.send({type:"theme",theme:l.toLowerCase()}))),[i,r]=[Z("Overlay",...n),Z("Theme",...o)];i.classList.add("lw-list");function a(){let{setup:l,can:c}=t;Yn.forEach(([h],u)=>{T(n[u],"aria-pressed",h===l.overlay);let d=h==="objects"?c.nameObjects:h!=="convolution"||l.rule.hasKernel;C(n[u],d)}),Qn.forEach((h,u)=>{T(o[u],"aria-pressed",h.toLowerCase()===l.theme)}),C(i,!l.panes&&(!l.rule.scale||l.overlay)),C(r,c.changeTheme)}return{element:m("div",{},i,r),update:a}}var eo={wrap:"Wrap round",dead:"Dead",klein:"Klein bottle",infinite:"None: infinite plane"};function so(s,t,e){let n=m("input",{...s,enterKeyHint:"done"}),o=()=>n.value!==String(t());return n.onchange=()=>n.value&&o()&&e(n),n.onkeydown=i=>{i.key!=="Escape"||!o()||(n.value=String(t()),i.stopPropagation())},n}function no(s){let{connection:t}=s,e=(y,x)=>t.send({type:"set",name:y,value:x}),n=Object.entries(t.setup.namedRules??{}),o=m("select",{},m("option",{value:"",disabled:!0},"Custom"));o.append(...n.map(([y])=>m("option",{value:y},y))),o.onchange=()=>e("rule",o.value);let i=so({type:"text",spellcheck:!1,autocomplete:"off",autocapitalize:"off"},()=>t.setup.rule.text,({value:y})=>e("rule",y)),r=["birth","survival"].map(y=>{let[x,w]=y==="birth"?["Born with","Born"]:["Survives with","Survives"],b=Array.from({length:9},(M,S)=>{let I=A(String(S),null,()=>t.send({type:"toggle",part:y,count:S}));return I.title=`${w} with ${S} neighbours`,I.setAttribute("aria-label",I.title),I}),k=Z(`${x} this many neighbours`,...b);return k.classList.add("lw-counts"),{part:y,toggles:b,element:k}}),a=m("option",{disabled:!0}),l=m("select",{},...Object.entries(eo).map(([y,x])=>m("option",{value:y},x)),a);l.onchange=()=>e("boundary",l.value);let[c,h]=["width","height"].map(y=>so({type:"number",min:1},()=>t.setup.grid[y],({valueAsNumber:x})=>e(y,x))),u=m("div",{className:"lw-row"},Y("Width",c),Y("Height",h)),d=m("input",{type:"range",min:1,max:99,"aria-label":"Soup density"}),p=Y("",d);d.onchange=()=>e("density",d.valueAsNumber/100),d.oninput=()=>s.refresh();let f=m("div",{},m("div",{className:"lw-row"},Y("Named rule",o),Y("Rule",i)),...r.map(y=>y.element),Y("Edges",l),u,p),g="";function v(){let{rule:y,grid:x,density:w=.3}=t.setup;g!==y.text&&(i.value=y.text),g=y.text,Mt(i,y.text);let b=!t.isSending("set");b&&(o.value=n.find(([,M])=>M===y.text)?.[0]??"");let k=y.neighborhood.flat().reduce((M,S)=>M+S);for(let{part:M,toggles:S,element:I}of r)C(I,y.hasToggles),S.forEach((N,L)=>{C(N,L<=k),T(N,"aria-pressed",!!y[M]?.includes(L))});C(a,!(x.boundary in eo)),O(a,a.hidden?"":x.boundary),b&&(l.value=x.boundary),C(u,!x.infinite),Mt(c,x.width),Mt(h,x.height),Mt(d,Math.round(w*100)),d.style.setProperty("--lw-filled",`${d.value}%`),O(p.firstChild,`Soup density, for Random: ${d.value} %`)}return{element:f,update:v}}function Cr(s){let t=m("dl",{className:"lw-keys"}),e=/Mac|iP/.test(navigator.platform)?"Cmd":"Ctrl";function n(){let o=Xe(s).filter(i=>i.isOn);t.childElementCount!==2*o.length&&t.replaceChildren(...o.flatMap(({shown:i,does:r})=>[m("dt",{},m("kbd",{},i.replace("Ctrl",e))),m("dd",{},r)]))}return{element:t,update:n}}var mt={Edit:["edit",qn],Patterns:["patterns",Zn],Settings:["settings",no],View:["view",to],Keys:["",Cr]},we=class{isOpen=!1;#t="";#e={};#o=m("div",{className:"lw-page",role:"tabpanel",tabIndex:0});#s;#n;constructor(t){this.#n=t,this.#s=Object.keys(mt).map(n=>{let o=n==="Keys",i=A(n,o?"keys":null,()=>this.#i(n),{bare:o});return i.setAttribute("role","tab"),i});let e=m("div",{className:"lw-tabs",role:"tablist","aria-label":"Tools"},...this.#s);e.onkeydown=({key:n,target:o})=>{let i=this.#s.filter(l=>!l.hidden),r={ArrowLeft:-1,ArrowRight:1}[n],a=r&&i.at((i.indexOf(o)+r)%i.length);a&&(a.focus(),a.click())},this.element=m("div",{className:"lw-panel"},m("div",{},e,this.#o))}get#r(){return Object.keys(mt).filter(t=>!mt[t][0]||this.#n.has(mt[t][0]))}get hasTabs(){return this.#r.length>1}toggle(t){let e=this.#n.connection.setup.paletteVersion?"Patterns":"";this.isOpen&&(!t||t===this.#t)?this.isOpen=!1:this.#i(t??(this.#t||e)),this.#n.refresh()}#i(t){[this.isOpen,this.#t]=[!0,t],this.#n.refresh()}leave(t){return!this.isOpen||!(this.#t==="Keys"||this.element.contains(t))?!1:(this.isOpen=!1,this.#n.focusBoard(),!0)}update(){if(C(this.element,this.isOpen),!this.isOpen)return;let t=this.#r;t.includes(this.#t)||(this.#t=t[0]),Object.keys(mt).forEach((n,o)=>{C(this.#s[o],t.includes(n)),T(this.#s[o],"aria-selected",n===this.#t)}),this.#e[this.#t]??=mt[this.#t][1](this.#n);let e=this.#e[this.#t];this.#o.firstChild!==e.element&&this.#o.replaceChildren(e.element),T(this.#o,"aria-label",this.#t),e.update()}};function Nr(s){let{connection:t,tools:e}=s,{frame:n,setup:o,note:i}=t;if(s.saying)return s.saying;if(n.activity)return n.activity;if(t.isSilent)return"";if(t.isWaiting)return t.isConnected?"Waiting for the kernel, which is busy\u2026":"Waiting for Python\u2026";if(n.goal!==null)return`Running to generation ${P(n.goal)}\u2026`;if(e.held)return"";if(o.overlay){if(n.overlayFailed)return o.rule.hasKernel?"No overlay, because the rule fails on this board":"This overlay cannot be shown here";let{around:r,counts:a,next:l}=n.layers;if(a&&!l&&s.explains)return"This is the last frame, so nothing comes next";let c=e.pointedCell,h=c?[r,a,l].map(u=>J(u,c)??0):null;if(h&&a&&s.explains)return kn(o.rule,h[0],h[1],h[2]);if(!a||s.canvases.viewport.zoom<lt[o.overlay])return"Zoom in to see the overlay"}if(n.ending){let[r,a]=n.ending.map(l=>P(BigInt(l)));return!n.population&&a==="1"?`Died out at generation ${r}`:`Settled at generation ${r}, ${a==="1"?"still":`period ${a}`}`}return n.differing?.some(Boolean)?"Marked cells: \u25A0 alive only here, \u25A1 only in another":o.overlay==="fate"?"\u25CB will be born, \xD7 will die":s.explains?"Point at a cell to see why it changes":!n.population&&e.name==="draw"?"Click or drag on the board to draw":i||o.panes?"":Ir(s)}function oo({connection:{setup:s,frame:t}},e){let n=(s.panes??[s]).flatMap(({rule:{names:o,scale:i,states:r}},a)=>{let l=d=>J(t.layers[a?`${d}@${a}`:d],e),[c,h]=[l("cells"),l("values")];if(h!==void 0)return nt(h);if(c===void 0||!i)return c!==void 0&&o?.[c]||[];let u=Math.max(c-.5,0)/(r-1);return`about ${nt(i[0]+u*(i[1]-i[0]),2)}`});return n.length?`: ${n.join(" \xB7 ")}`:""}function Ir({connection:{setup:s}}){let{kind:t,boundary:e}=s.grid;if(s.rule.text==="a recording")return"";let n={"":"Infinite plane",P:"Dead edges",K:"Klein bottle"}[t]??e;return[s.rule.text==="B3/S23"?"":s.ruleName,n==="wrap"?"":n].filter(Boolean).join(" \xB7 ")}function io(s){let{connection:t,actions:e,tools:n}=s,[o,i]=[m("b"),m("b")],r=m("input",{type:"text",hidden:!0,enterKeyHint:"go","aria-label":"Go to generation"}),l=m("button",{type:"button",className:"lw-figure",title:"Click to type a generation, such as 1000 or 2^40"},"Generation ",o);l.onclick=()=>{s.has("generation")&&([r.value,r.hidden,l.hidden]=[String(t.frame.generation),!1,!0],r.focus(),r.select())},r.onblur=()=>{[r.hidden,l.hidden]=[!0,!1]},r.onkeydown=M=>{if(M.key!=="Enter"&&M.key!=="Escape")return;M.preventDefault(),M.stopPropagation();let S=M.key==="Enter"?Mn(r.value):void 0;s.notify(typeof S=="string"?{text:S,is_error:!0}:null),typeof S=="bigint"&&e.seek(S),l.hidden=!1,l.focus()};let c=m("span"),h=m("span",{className:"lw-figure"},c,i),[u,d]=[m("span",{className:"lw-remark"}),m("span",{className:"lw-place"})],p=M=>({bare:!0,hint:M}),f=A("Follow","follow",()=>e.toggleFollow(),p("Keep the pattern in view")),g=[A("Zoom out","zoomOut",()=>e.zoom(.5),p("Zoom out ([)")),A("Zoom in","zoomIn",()=>e.zoom(2),p("Zoom in (])")),A("Fit","fit",()=>e.fit(),p("Fit the pattern (F)")),f],v=A("Full screen","fullscreen",()=>e.toggleFullScreen(),{bare:!0}),y=m("div",{className:"lw-figures"},l,r,h),x=m("div",{className:"lw-corner"},d,...g,v),w=m("div",{className:"lw-status"},y,u,x),b=m("div",{className:"lw-unseen",role:"status"});function k(){let{frame:M,setup:S}=t,[I,N]=[Nr(s),n.pointedCell];O(o,P(M.generation));let L=M.means?.[0]??!1;O(c,L===!1?"Population ":"Mean "),O(i,L===!1?P(M.population):nt(L)),O(u,I),T(u,"title",I),O(d,N?`row ${N.row}, col ${N.col}${oo(s,N)}`:""),C(h,!S.panes);for(let B of[y,d])C(B,s.has("status"));C(u,s.has("status")||S.overlay||t.isWaiting);let j=S.grid.infinite||t.expect("camera")||s.canvases.viewport.zoom<7;for(let B of g)C(B,s.has("zoom")&&(j||s.panel.isOpen));C(v,s.has("fullscreen")),C(w,!u.hidden||s.has("zoom")||s.has("fullscreen")),T(f,"aria-pressed",t.expect("follow"));let F=n.cursor&&N&&`Row ${N.row}, column ${N.col}${S.rule.scale?oo(s,N):`: ${Q(S.rule,n.stateAt(N))}`}.`,G=L===!1?`${M.population} alive`:`a mean of ${nt(L)}`,E=F||`Paused at ${M.generation} with ${G}.`;O(b,e.isRunning?"Running.":`${E} ${n.hover&&!n.cursor?"":I}`)}return{element:m("div",{},w,b),update:k}}function ye({connection:{setup:s,frame:t}}){return(s.stops??[]).filter(e=>BigInt(e.generation)>=t.start)}function Tr({whole:s,population:t,layers:e}){if(!s||!t||!e.cells)return null;let{top:n,left:o,rows:i,cols:r}=rt(e.cells);return[n,o,n+BigInt(i),o+BigInt(r)]}function Or(s,{infinite:t,height:e,width:n}){let o=[0,1].map(l=>(s[l+2]-s[l])*7n/6n+2n),i=Math.max(Number(o[0])/e,Number(o[1])/n);if(!t&&i>=1)return null;let[r,a]=[e,n].map((l,c)=>{let h=t?o[c]:BigInt(Math.ceil(l*i)),u=s[c]+s[c+2]-h>>1n,d=t?u:it(u,0n,BigInt(l)-h);return[d,d+h]});return{box:[r[0],a[0],r[1],a[1]]}}function ro(s){let{connection:t,actions:e}=s,n=()=>t.setup.stops??[],o=x=>ye(s).find(w=>w===n()[x]),i={region:"",speed:""};function r(x){let w=n().map(S=>BigInt(S.generation)),b=t.chosenStop,k=w[b]===x?b:w.indexOf(x);return{index:k<0?w.findLastIndex(S=>S<x):k,isThere:k>=0}}function a(x){let[w,b]=[t.expect("generation"),t.expect("goal")],{index:k,isThere:M}=r(w===t.frame.generation?b??w:w);return x<0&&!M?k:k+x}function l(x){let w=a(x),b=o(w);b&&([t.chosenStop,i.region]=[w,i.region&&"again"],e.seek(BigInt(b.generation)))}e.showWaitingStop=()=>{let w=n()[a(1)]?.generation===String(t.expect("generation"));return w&&l(1),w};function c(x,w){let b=x.findLast(S=>S[w]),[k,M]=[i[w],b?JSON.stringify([b.generation,b[w]]):""];return i[w]=M,k===M?void 0:b??null}function h(x){let[w,b]=[c(x,"region"),c(x,"speed")],[{grid:k},{frame:M}]=[t.setup,t];if(b){let I=b.speed==="max"?null:b.speed;t.send({type:"speed",speed:I},{speed:I})}if(w===void 0)return;s.canvases.glide();let S=Array.isArray(w?.region)?w.region.map(BigInt):w&&Tr(M);S?e.aim(Or(S,k)):w?e.fit():k.infinite?t.send({type:"follow",follow:!0}):e.aim(null)}let u=A("Previous","previous",()=>l(-1),{hint:"Last stop (Page Up)"}),d=A("Next","next",()=>l(1),{hint:"Next stop (Page Down)"}),[p,f]=[m("small"),m("p",{dir:"auto"})],g=m("div",{"aria-live":"polite"},p,f),v=m("div",{className:"lw-tour"},g,m("span",{},u,d));s.root.addEventListener("keydown",x=>{let w={PageUp:-1,PageDown:1}[x.key];!w||v.hidden||(x.preventDefault(),x.stopPropagation(),l(w))});function y(){let x=n();C(v,x.length);let{generation:w,goal:b}=t.frame,{index:k,isThere:M}=r(w);if(!(b!==null||t.expect("generation")!==w)&&!s.tools.isPressed&&(M||(t.chosenStop=-1),h(x.slice(0,k+1))),!x.length)return;let I=x[k],N=`${x.length} stop${x.length===1?"":"s"}`,L=`generation ${P(BigInt((I??x[0]).generation))}`;O(p,I?`Stop ${k+1} of ${x.length} \xB7 ${L}`:`A tour with ${N}`),O(f,I?I.text??"":`Play runs to ${L}, and Next jumps there.`),v.classList.toggle("lw-between",!M),K(u,o(a(-1))),K(d,o(a(1)))}return{element:v,update:y}}var ve=1000000n;function ao(s){let{connection:t,actions:e}=s,n=m("div",{className:"lw-graph","aria-hidden":"true",innerHTML:'<svg viewBox="0 -6 1000 106" preserveAspectRatio="none"><path/><path/><g/></svg>'}),[o,i]=n.querySelectorAll("path"),r=n.querySelector("g"),l=m("input",{type:"range",title:"The population so far. Drag to rewind.","aria-label":"Generation"}),c=m("div",{className:"lw-ticks","aria-hidden":"true"}),h=m("div",{className:"lw-timeline"},n,c,l),u=()=>{let[{end:f},g]=[t.frame,ye(s).at(-1)];return g&&BigInt(g.generation)>f?BigInt(g.generation):f},d=()=>u()<10n**15n;l.onpointerdown=()=>{t.expect("playing")&&e.togglePlay()},l.oninput=()=>{let[{start:f},g,v]=[t.frame,u(),BigInt(l.valueAsNumber)];e.seek(d()?v:f+(g-f)*v/ve)},l.onchange=()=>t.flush();function p(){C(h,s.has("generation"));let[{start:f,graph:g,goal:v},y]=[t.frame,u()],x=_=>(_-f)*ve/(y-f||1n),w=_=>Number(x(_))/Number(ve),b=t.expect("generation"),k=v!==null&&v<=y&&b===t.frame.generation?v:b,[M,S,I]=d()?[f,y,k]:[0n,ve,x(k)];T(l,"min",M),T(l,"max",S),l.valueAsNumber!==Number(I)&&(l.valueAsNumber=Number(I)),T(l,"aria-valuetext",`${P(k)} of ${P(y)}`);let N=g[0].map(_=>_*w(t.frame.end)),L=_=>N.length>1?N.map((tt,gt)=>`${tt} ${100-_[gt]}`).join("L"):"",[j,{rule:F,palettes:G}]=[t.frame.lines??[],t.setup],E=j.length>1?j:[],B=E.length?"":L(j[0]??g[1]);T(i,"d",B&&`M${B}`),T(o,"d",B&&`M${N[0]} 100L${B}V100z`),E.length!==r.childElementCount&&r.replaceChildren(...E.map(()=>i.cloneNode())),E.forEach((_,tt)=>{let gt=G[Number(s.isDark)][st(tt+1,F)],uo=(s.isDark?X(gt)<.25:X(gt)>.9)?"var(--lw-soft)":gt;T(r.children[tt],"style",`fill: none; stroke: ${uo}; stroke-width: 1.5; vector-effect: non-scaling-stroke`),T(r.children[tt],"d",N.length>1?`M${L(_)}`:"")});let q=ye(s).map(_=>`left: ${100*w(BigInt(_.generation))}%`);q.length!==c.childElementCount&&c.replaceChildren(...q.map(()=>m("span")));for(let[_,tt]of q.entries())T(c.children[_],"style",tt)}return{element:h,update:p}}var Er=new Intl.NumberFormat("en-US",{notation:"compact",maximumSignificantDigits:3});function Br(s){return s===null?"max":`${Er.format(s)}/s`}function lo(s){let{actions:t,connection:e}=s,n={play:A("Play","play",()=>t.togglePlay(),{hint:"Play or pause (Enter)"}),back:A("Back","back",()=>t.step(-1),{hint:"One generation back (B)"}),step:A("Step","step",()=>t.step(1),{hint:"One generation on (Space)"}),reset:A("Reset","reset",()=>t.reset(),{hint:"To the start of this run (R)"}),random:A("Random","random",()=>t.random(),{hint:"Start again at random"}),clear:A("Clear","clear",()=>t.clear(),{hint:"Start again on a blank board"})};n.play.classList.add("lw-primary"),n.random.classList.add("lw-apart");let o=m("input",{type:"range",min:0,"aria-label":"Speed"});o.oninput=()=>t.setSpeed(o.valueAsNumber),o.onchange=()=>e.flush();let i=m("span",{className:"lw-reading"}),r=m("div",{className:"lw-speed"},m("span",{},"Speed"),o,i),a=A("Tools","tools",()=>s.panel.toggle(),{hint:"Patterns, rules and more"});a.classList.add("lw-more");let l=m("div",{className:"lw-toolbar"},...Object.values(n),r,a);function c(){for(let[p,f]of Object.entries({...n,speed:r}))C(f,s.has(p));C(a,s.panel.hasTabs),C(l,l.querySelector(":scope > :not([hidden])"));let h=t.isRunning?"Pause":"Play";n.play.getAttribute("aria-label")!==h&&(n.play.setAttribute("aria-label",h),n.play.firstChild?.replaceWith(Pe(t.isRunning?"pause":"play")),O(n.play.lastChild,h)),K(n.back,e.frame.generation>e.frame.start),T(a,"aria-expanded",s.panel.isOpen);let[u,d]=[e.expect("speed"),t.speeds.length-1];T(o,"max",d),o.valueAsNumber!==t.speedNotch&&(o.valueAsNumber=t.speedNotch),o.style.setProperty("--lw-filled",`${100*t.speedNotch/d}%`),T(o,"aria-valuetext",u?`${u} generations a second`:"as fast as possible"),O(i,Br(u))}return{element:l,update:c}}var Lr=[1,2,3,5,7,10,15,20,30,45,60,100,150,250,500,1e3],Rr=[3e3,1e4,3e4,1e5,3e5,1e6,3e6,1e7,1e8,1e9],xe=class{#t;#e;showWaitingStop=()=>!1;constructor(t){this.#t=t,this.#e=t.connection}get isRunning(){return this.#e.expect("playing")||this.#e.expect("goal")!==null}togglePlay(){if(!this.isRunning&&this.showWaitingStop())return;if(!this.isRunning)return this.#e.send({type:"play"},{playing:!0});let{generation:t}=this.#e.frame;this.#e.send({type:"pause",generation:t},{playing:!1,goal:null,generation:t})}#o(){this.#e.expect("playing")&&this.togglePlay()}step(t){let e=this.#e,{goal:n,start:o,end:i}=e.frame;t<0&&e.expect("goal")!==null&&(n??i)>i&&this.togglePlay(),this.#o();let r=e.expect("generation")+BigInt(t),a=r<o?o:r;e.send({type:"step",by:t},e.expect("goal")===null?{generation:a}:{})}seek(t){this.#o(),this.#e.stream({type:"seek",generation:t},{generation:t})}reset(){let t=this.#e.frame.start;this.#e.send({type:"reset"},{playing:!1,generation:t})}random(){this.#e.send({type:"random"})}clear(){this.#e.send({type:"clear"},{playing:!1})}get speeds(){let t=this.#e.setup.grid.infinite&&this.#e.can.leap;return[...Lr,...t?Rr:[],1/0]}get speedNotch(){let t=this.#e.expect("speed")??1/0;return this.speeds.findIndex(e=>e*1.15>=t)}setSpeed(t){let e=this.speeds[Math.min(Math.max(t,0),this.speeds.length-1)],n=e===1/0?null:e;this.#e.stream({type:"speed",speed:n},{speed:n})}aim(t){this.#t.tools.pinnedView=null,this.#e.stream({type:"camera",camera:t},{camera:t,follow:!1})}zoom(t){this.aim(this.#t.canvases.viewport.zoomed(t))}pan(t,e){let{viewport:n}=this.#t.canvases;this.aim(n.panned(-e*n.width/10,-t*n.height/10))}fit(){this.#e.send({type:"fit"})}toggleFollow(){let t=!this.#e.expect("follow");this.#e.send({type:"follow",follow:t},{follow:t})}toggleFullScreen(){let t=this.#t,e=t.isFullScreen?document.exitFullscreen():t.root.requestFullscreen?.();Promise.resolve(e??Promise.reject()).catch(()=>t.notify({text:"This page does not allow full screen."}))}};var co=4*2**20,be=class{#t;#e=!1;constructor(t,e){this.#t=t;let{root:n}=t;document.addEventListener("paste",i=>this.#o(i),{signal:e,capture:!0});let o=i=>{this.#e=i.button===1,setTimeout(()=>{this.#e=!1})};n.addEventListener("pointerup",o,{signal:e});for(let i of["dragenter","dragover","dragleave","drop"])n.addEventListener(i,r=>this.#s(r),{signal:e})}#o(t){let e=this.#t.root.querySelector(":focus");!e||e.matches("textarea, input:not([type=range])")||(t.preventDefault(),t.stopPropagation(),this.#e||this.#n(t.clipboardData))}#s(t){this.#t.canEdit&&(t.preventDefault(),t.stopPropagation(),this.#t.root.classList.toggle("lw-dropping",["dragenter","dragover"].includes(t.type)),t.type==="drop"&&this.#n(t.dataTransfer))}#n(t){if(!t||!this.#t.canEdit)return;let e=t.getData("text/plain");this.open(t.files[0]&&!(e&&t.files[0].type.startsWith("image/"))?t.files[0]:new Blob([e]))}async open(t){let e=this.#t,n=0,o;do{let i=await t.slice(n,n+co).arrayBuffer().catch(()=>null);if(!i)return e.notify({text:"That cannot be read. Is it a folder?",is_error:!0});o=await e.connection.request({type:"upload",offset:n,size:t.size},[i]),n+=co}while(o&&n<t.size);o?.source&&e.tools.pickUp(o),e.focusBoard()}async#r(t){let{connection:e}=this.#t,o=e.isSilent&&!t.format&&!t.cut&&Ft(e);return o?Ut(o,e.setup.grid):e.request({type:"export",format:"rle",...t})}#i(t){let e=this.#t.connection.setup.ruleInFiles;return`${t} as RLE${e?"":", without the rule: RLE cannot hold it"}.`}copy(t){return this.#a(this.#r({selected:t}),this.#i("Copied"))}cut(){this.#t.tools.selection&&this.#a(this.#r({selected:!0,cut:!0}),this.#i("Cut"))}copyAsPython(){return this.#a(this.#r({format:"python"}),"Copied. Paste it into a cell to rebuild this board.")}async#a(t,e){let n=t.then(o=>o?new Blob([o],{type:"text/plain"}):Promise.reject());n.catch(()=>{});try{await navigator.clipboard.write([new ClipboardItem({"text/plain":n})]),this.#t.say(e)}catch{let o=await t;o&&this.#t.notify({text:"The browser would not copy this. Copy it from here:"},o)}}async download(){let t=await this.#r({});if(!t)return;let e=URL.createObjectURL(new Blob([t],{type:"text/plain"}));m("a",{href:e,download:"pattern.rle"}).click(),this.#t.say(this.#i("Downloaded")),setTimeout(()=>URL.revokeObjectURL(e),6e4)}};function ho(s,t,e){let{tools:n,actions:o,canvases:i,connection:r}=s,a=new Map,l=null,c=null,h=null,u=w=>{let{left:b,top:k,width:M,height:S}=t.getBoundingClientRect();return[(w.clientX-b)*i.width/M,(w.clientY-k)*i.height/S]},d=w=>i.viewport.cellAt(...w),p=()=>{c&&(l=n.press(d(c))),c=null};function f(w){if(w.button===2)return;w.button===1&&w.preventDefault(),t.focus({preventScroll:!0}),t.setPointerCapture(w.pointerId);let b=u(w);a.set(w.pointerId,b),n.isPressed=!0,r.expect("follow")&&(n.pinnedView=i.viewport.spot),[n.hover,n.cursor]=[d(b),null],a.size>1||w.button===1||w.shiftKey||n.name==="pan"?(n.letGo(),[l,c,h]=["pan",null,a.size>1?null:b]):(c=b,w.pointerType!=="touch"&&p()),s.refresh()}function g(w){let[b,k]=[u(w),a.get(w.pointerId)],M=(N,L)=>Math.hypot(N[0]-L[0],N[1]-L[1]);if(h&&M(h,b)<=6)return;if(h=null,k&&a.set(w.pointerId,b),c&&M(c,b)>6&&p(),k&&l==="pan"&&s.canLookAround){let N=[...a].find(([G])=>G!==w.pointerId)?.[1],L=N?.5:1,[j,F]=[(b[0]-k[0])*L,(b[1]-k[1])*L];if(o.aim(i.viewport.panned(j,F)),N&&M(k,N)){let G=M(b,N)/M(k,N);o.aim(i.viewport.zoomed(G,(b[0]+N[0])/2,(b[1]+N[1])/2))}}let[S,I]=[d(b),n.hover];S.row===I?.row&&S.col===I.col||([n.hover,n.cursor]=[S,null],k&&l!=="pan"&&l?.move?.(S),s.refresh())}function v(w){!a.delete(w.pointerId)||a.size||(w.type==="pointerup"&&p(),l!=="pan"&&l?.release?.(),[l,c,h,n.pinnedView]=[null,null,null,null],n.isPressed=!1,r.flush(),s.refresh())}function y(w){if(!t.matches(":focus")||!s.canLookAround)return;let b=w.deltaY*(w.deltaMode?30:1);if(b>0&&!r.expect("camera")&&!w.ctrlKey)return;w.preventDefault(),w.stopPropagation();let k=Math.max(Math.min(-b/(w.ctrlKey?70:300),1),-1);o.aim(i.viewport.zoomed(2**k,...u(w)))}function x(w){(w.pointerType!=="touch"||!s.explains)&&(n.hover=null),s.refresh()}t.addEventListener("pointerdown",f,{signal:e}),t.addEventListener("pointermove",g,{signal:e}),t.addEventListener("pointerup",v,{signal:e}),t.addEventListener("pointercancel",v,{signal:e}),t.addEventListener("pointerleave",x,{signal:e}),t.addEventListener("wheel",y,{signal:e,passive:!1}),t.addEventListener("mousedown",w=>w.shiftKey&&w.stopPropagation(),{signal:e})}var $r=.02,Pr=0,ke=class{hover=null;cursor=null;held=null;state=1;pinnedView=null;isPressed=!1;#t="draw";#e=null;#o=!1;#s=Promise.resolve();#n=null;#r;#i;constructor(t){this.#r=t,this.#i=t.connection}get name(){if(this.held)return"stamp";let t=this.#t!=="select"||this.#i.can.edit;return this.#i.setup.editable?t?this.#t:"draw":"pan"}choose(t){[this.#t,this.held,this.#n]=[t,null,null],t==="draw"&&this.select(null),this.#r.refresh()}get#a(){return this.#i.setup.grid}get pointedCell(){let t=this.cursor??this.hover;return t&&at(this.#a,t)?t:null}get selection(){return this.#i.expect("selection")}select(t,e=null){this.#n=e,(t||this.selection)&&this.#i.stream({type:"select",box:t},{selection:t})}moveCursor(t){let e=this.cursor&&this.selection&&this.#n;this.cursor=t,this.#n=null,e&&this.select($t(e,t),e)}selectAll(){this.choose("select");let{frame:t,ink:e}=this.#i,n=e.flatMap(({cells:l,state:c})=>c?is(l):[]),o=[ds(t.layers.cells),...n],{viewport:i}=this.#r.canvases,r=t.population?i.visible():null,a=os(o)??(this.#a.infinite?r:U(this.#a));this.#i.send({type:"select",all:!0},{selection:a})}pickUp(t){let{infinite:e,width:n,height:o}=this.#a,[i,r]=[BigInt(t.rows),BigInt(t.cols)];if(!e&&(i>o||r>n)&&(i>n||r>o)){let a=`${t.name} is ${P(r)} wide and ${P(i)} high, which does not fit this board.`,l={type:"open",source:t.source};return this.putDown(),this.#r.notify({text:a,offer:"Open it on a larger board",accept:l})}this.select(null),this.held={stamp:t,chosen:t,turn:V.none},this.#r.notify(null),this.#r.canvases.element.scrollIntoView({block:"nearest"})}nextPhase(){let{held:t}=this;t&&(this.#s=this.#s.then(async()=>{let e=await this.#i.request({type:"phase",source:t.stamp.source});t.stamp=e??t.stamp,this.#r.refresh()}))}putDown(){this.held=null,this.#r.refresh()}get ruleOffer(){let{rule:t,ruleName:e,namedRules:n={}}=this.#i.setup,{stamp:o,keepsRule:i}=this.held??{};if(!o?.rule||i||o.rule===t.text||t.isFunction)return null;let r=Object.keys(n).find(c=>n[c]===o.rule)??o.rule,a={type:"set",name:"rule",value:o.rule};return{text:`${o.name} was made for the rule ${r}. This board runs ${e}.`,offer:`Switch to ${r}`,accept:a}}letGo(){[this.#o,this.#e]=[!1,null]}cancel(){let t=!!(this.held||this.selection||this.cursor);return this.#o?this.letGo():this.held?this.putDown():this.selection?this.select(null):this.cursor=null,t}turn(t){let e=this.#i.setup.rule.hexagonal?as(t):t;this.held?this.held.turn=ls(this.held.turn,e):this.move(0,0,e),this.#r.refresh()}move(t,e,n=V.none){!this.selection||this.#o||(this.#n=null,this.#i.send({type:"move",down:t,across:e,...n}))}get ghost(){let t=this.pointedCell;return this.#e??(this.held&&t?this.#c(t,this.held):null)}#c(t,{stamp:e,turn:n}){let o=[BigInt(e.rows),BigInt(e.cols)],[i,r]=n.transposed?o.reverse():o,[a,l]=[t.row-i/2n,t.col-r/2n];this.#a.kind==="P"&&([a,l]=this.#h(a,l,i,r));let c=Pt(e.cells,Number(e.rows),Number(e.cols),n),h=[];for(let u=0;u<c.length;u+=2){let d=ct(this.#a,$({row:a,col:l},c[u],c[u+1]));d&&h.push(d)}return{box:[a,l,a+i,l+r],cells:h}}#h(t,e,n,o){let{row:i,col:r}=D(this.#a,{row:t,col:e},n,o);return[i,r]}stateAt(t){for(let{cells:e,state:n}of this.#i.ink.reverse())for(let o=0;o<e.length;o+=2)if(e[o]===t.row&&e[o+1]===t.col)return n;return J(this.#i.frame.layers.cells,t)??0}press(t){let{selection:e}=this;if(this.name==="stamp")return{release:()=>this.#l()};if(this.name==="draw")return this.#g(t);if(e&&vt(e,t))return this.#f(e,t);let n=D(this.#a,t);return this.select(null),{move:o=>this.select($t(n,D(this.#a,o)))}}pressAtCursor(){let{cursor:t}=this;!t||this.name==="pan"||(this.name!=="select"?this.press(t).release?.():this.#n?this.#n=null:this.select($t(t,t),t),this.#i.flush())}#l(){let{ghost:t,held:e}=this;if(!t||!e)return;let[n,o]=t.box,i=[{cells:t.cells.flatMap(({row:r,col:a})=>[r,a]),state:1}];this.#i.send({type:"stamp",source:e.stamp.source,top:n,left:o,...e.turn},{ink:i})}#g(t){if(this.#r.canvases.viewport.zoom<$r)return this.#r.notify({text:"Zoom in to draw: a pixel covers many cells here."}),{};let e=Math.min(this.state,this.#i.setup.rule.states-1),[n,o]=[this.stateAt(t)===e?0:e,++Pr],i=a=>{let c=a.filter(h=>at(this.#a,h)).flatMap(({row:h,col:u})=>[h,u]);c.length&&this.#i.stream({type:"draw",stroke:o,state:n,cells:c},{ink:[{cells:c,state:n}]})};this.#i.expect("playing")&&this.#i.hold();let r=t;return i([t]),{move:a=>{i(rs(r,a)),r=a}}}#f(t,e){let[n,o,i,r]=t,a=this.#i.frame.layers.cells,l=[];a?.values.forEach((u,d)=>{if(!u||a.shift||l.length>2e4)return;let p={row:a.top,col:a.left},f=$(p,Math.floor(d/a.cols),d%a.cols);vt(t,f)&&l.push(f)});let[c,h]=[0n,0n];return this.#o=!0,{move:({row:u,col:d})=>{if(!this.#o)return;let[p,f]=this.#h(n+u-e.row,o+d-e.col,i-n,r-o);[c,h]=[p-n,f-o],this.#e={box:[p,f,i+c,r+h],cells:l.map(g=>({row:g.row+c,col:g.col+h}))}},release:()=>{let u=this.#e;if(this.letGo(),!u||!(c||h))return;let d=[l,u.cells].map((p,f)=>({cells:p.flatMap(({row:g,col:v})=>[g,v]),state:f}));this.#i.send({type:"move",down:c,across:h},{selection:u.box,ink:d})}}}};var _r=3e3,Rt=class{root=m("div",{className:"life-widget",role:"group","aria-label":"Game of Life"});notice=null;saying="";#t={isVisible:!1,width:0,height:0,dark:!1};#e=!1;#o;#s;constructor(t,e,n){this.#o=e,this.connection=t,this.actions=new xe(this),this.tools=new ke(this),this.canvases=new ge(this),this.clipboard=new be(this,n),this.panel=new we(this);let[o,i,...r]=[lo,Fn,Un,Sn,jn,ao,ro,io,An,Vn].map(l=>l(this));this.#s=[o,i,...r,this.panel];let a=m("div",{className:"lw-main"},i.element,this.canvases.element,...r.map(l=>l.element));this.root.append(o.element,m("div",{className:"lw-body"},a,this.panel.element)),e.append(this.root);for(let{canvas:l}of this.canvases.panes)ho(this,l,n);Wn(this,n),this.#n(n),this.#r()}#n(t){let{connection:e,canvases:n,root:o}=this,i=()=>{let{dark:u,isPlain:d}=ee(this.#o);this.#t.dark=u,o.classList.toggle("lw-backed",!d),e.reviewViewers(),this.refresh()},r=new ResizeObserver(([{contentRect:u}])=>{n.room=u,i()}),a=new IntersectionObserver(u=>{this.#t.isVisible=u[u.length-1].isIntersecting,i()});r.observe(n.element),a.observe(o),e.viewers.add(this.#t);let l=u=>u.detail.isInAnimationFrame?this.#r():this.refresh();e.addEventListener("change",l,{signal:t}),document.addEventListener("visibilitychange",i,{signal:t}),addEventListener("resize",i,{signal:t}),ne(i,t);let c=u=>{u.target.closest("[aria-disabled=true]")&&u.stopPropagation()};o.addEventListener("click",c,{signal:t,capture:!0});let h=()=>{!o.matches(":focus-within")&&getSelection()?.isCollapsed&&this.focusBoard()};o.addEventListener("click",h,{signal:t}),t.addEventListener("abort",()=>{r.disconnect(),a.disconnect(),e.viewers.delete(this.#t),e.reviewViewers(),o.remove()})}has(t){return this.connection.setup.controls.includes(t)}get canEdit(){return this.connection.setup.editable&&this.connection.can.edit}get canExport(){return!this.connection.setup.panes&&this.connection.can.export}get canLookAround(){return this.has("zoom")||this.connection.setup.grid.infinite}get explains(){return![null,"objects"].includes(this.connection.setup.overlay)}get isDark(){return this.#t.dark}get isFullScreen(){return this.root.matches(":fullscreen")}reportSize(){Object.assign(this.#t,{width:this.canvases.width,height:this.canvases.height}),this.connection.reviewViewers()}notify(t,e){this.notice=t&&{notice:t,toCopy:e},this.refresh()}say(t){this.saying=t,this.refresh(),setTimeout(()=>{this.saying===t&&(this.saying=""),this.refresh()},_r)}focusBoard(){this.canvases.panes[0].canvas.focus({preventScroll:!0}),this.refresh()}leave(){let t=this.root.closest("[tabindex]");for(let{canvas:e}of this.canvases.panes)e.blur();t?.focus({preventScroll:!0})}refresh(){this.#e||(this.#e=!0,requestAnimationFrame(()=>{this.#e=!1,this.#r()}))}#r(){let{setup:t,frame:e}=this.connection,n=t.palettes[Number(this.#t.dark)],{root:o}=this,i=this.isFullScreen?X(n[R])<.5:this.#t.dark;o.classList.toggle("lw-dark",i),this.connection.can.edit||(this.tools.held=null),o.style.setProperty("--lw-mark",n[H]),T(o,"data-tool",this.tools.name==="pan"&&!this.canLookAround?"none":this.tools.name),this.canvases.paint(n);let r=o.querySelector(":focus");for(let a of this.#s)a.update();r&&!r.getClientRects().length&&this.focusBoard(),this.canvases.room.width&&T(o,"data-generation",e.generation)}};var Qe=s=>"quiz"in s.get("_setup");function zr(){let s;return{initialize({model:t}){return Qe(t)||(s=new dt(t)),()=>s?.close()},render({model:t,el:e}){let n=new AbortController;return Qe(t)?new Ot(t,e,n.signal):(s??=new dt(t),new Rt(s,e,n.signal)),()=>n.abort()}}}function Eu(s,t,e){let n={_setup:t,_frame:Uint8Array.from(atob(e),r=>r.charCodeAt(0))},o={get:r=>n[r],on(){},send(){}},{signal:i}=new AbortController;Qe(o)?new Ot(o,s,i):new Rt(new dt(o,!0),s,i)}export{zr as default,Eu as showSaved};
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
