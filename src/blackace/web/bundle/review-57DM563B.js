import{a}from"./chunk-LFF45CCM.js";import"./chunk-RUNQGCBR.js";import"./chunk-CCAL22TJ.js";import"./chunk-HQHXBXNY.js";import"./chunk-SZYFFUS6.js";import"./main.js";export{a as ReviewScreen};
