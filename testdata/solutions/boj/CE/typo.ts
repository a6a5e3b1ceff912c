const rolls: number = 1;
console.log(require("os").EOL);
console.log(rolls.length);
