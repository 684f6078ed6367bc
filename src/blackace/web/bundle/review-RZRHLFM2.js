import{a}from"./chunk-QX5AQLVY.js";import"./chunk-5JZBPIAB.js";import"./main.js";export{a as ReviewScreen};
