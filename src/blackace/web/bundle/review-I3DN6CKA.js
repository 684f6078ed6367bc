import{a}from"./chunk-TZU2YXZN.js";import"./chunk-PVLOZVXI.js";import"./chunk-N5JUQ3LV.js";import"./chunk-SSNUPUMP.js";import"./chunk-MRCLYEZE.js";import"./main.js";export{a as ReviewScreen};
