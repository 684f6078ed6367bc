import{a,b}from"./chunk-YEAN6UQW.js";import"./chunk-QVZSS4GS.js";import"./main.js";export{b as openNewRoom,a as roomNameField};
