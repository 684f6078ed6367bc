import{a}from"./chunk-BQPJ7HXY.js";import"./chunk-ROW2HHYH.js";import"./chunk-ZDM6MY6Q.js";import"./chunk-ORY5RYPT.js";import"./chunk-ZVC7XM7H.js";import"./main.js";export{a as ReviewScreen};
