import{a}from"./chunk-VD7CJ6PB.js";import"./chunk-CJAJJYYR.js";import"./main.js";export{a as ReviewScreen};
