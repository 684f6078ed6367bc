import{a,b}from"./chunk-RXRHBOOF.js";import"./chunk-UJN226BV.js";import"./main.js";export{b as openNewRoom,a as roomNameField};
