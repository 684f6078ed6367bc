import{a}from"./chunk-GETW62IV.js";import"./chunk-77ASRLME.js";import"./chunk-XL5K2ESL.js";import"./chunk-JNBZKHMJ.js";import"./chunk-ZPUAYV3H.js";import"./main.js";export{a as ReviewScreen};
