import{a,b}from"./chunk-AUTUAA2B.js";import"./chunk-BZ3HLZFZ.js";import"./main.js";export{b as openNewRoom,a as roomNameField};
