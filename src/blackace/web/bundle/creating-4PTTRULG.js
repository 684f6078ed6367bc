import{a,b}from"./chunk-7Q52645P.js";import"./chunk-ZSJWIRGI.js";import"./main.js";export{b as openNewRoom,a as roomNameField};
