// The fault is on line 3.
class Solution {
    public: int snakesAndLadders(vector<vector<int>>&) { return zero; }
};
