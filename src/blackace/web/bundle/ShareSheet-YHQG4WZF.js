import{a,b}from"./chunk-676QNNKJ.js";import"./chunk-Y4IH5CSZ.js";import"./main.js";export{a as openRoundLink,b as openSharing};
