import{a,b}from"./chunk-XSZLY2DC.js";import"./chunk-SGMK3J2J.js";import"./main.js";export{b as openNewRoom,a as roomNameField};
