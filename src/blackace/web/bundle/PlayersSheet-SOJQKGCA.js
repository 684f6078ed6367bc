import{b as a}from"./chunk-ZMSG3KDM.js";import"./main.js";export{a as openPlayers};
