// The fault is on line 3.
class Solution {
    int snakesAndLadders(int[][] board) { return zero; }
}
