// The fault is on line 3.
const answer = 4;
const answer = 5;
