import{a,b}from"./chunk-KO5P4R23.js";import"./chunk-Y3V42EHH.js";import"./main.js";export{b as openNewRoom,a as roomNameField};
