import{a}from"./chunk-FWNIDTI4.js";import"./chunk-W5BUZQV6.js";import"./main.js";export{a as ReviewScreen};
