import{a,b}from"./chunk-NGVPYGVF.js";import"./chunk-R4WDUYFJ.js";import"./main.js";export{b as openNewRoom,a as roomNameField};
