// LeetCode 909: the fewest rolls to the last square, by breadth-first search.
class Solution {
    fun snakesAndLadders(board: Array<IntArray>): Int {
        val n = board.size
        val last = n * n
        // Where a roll that lands on each square ends: there, or at the end of its jump.
        val ends = IntArray(last + 1) { it }
        for (square in 1..last) {
            // Squares count from the bottom left, and every second row runs backwards.
            val row = (square - 1) / n
            var column = (square - 1) % n
            if (row % 2 == 1) column = n - 1 - column
            val cell = board[n - 1 - row][column]
            if (cell != -1) ends[square] = cell
        }

        // The fewest rolls to each square, or -1 if it has not been reached.
        val rolls = IntArray(last + 1) { -1 }
        rolls[1] = 0
        // The oldest square leaves first, so each is first reached by the fewest rolls.
        val waiting = ArrayDeque(listOf(1))
        while (waiting.isNotEmpty()) {
            val square = waiting.removeFirst()
            for (landed in square + 1..minOf(square + 6, last)) {
                // The jump is forced, so take it before asking whether the square is new.
                val end = ends[landed]
                if (rolls[end] == -1) {
                    rolls[end] = rolls[square] + 1
                    waiting.addLast(end)
                }
            }
        }
        return rolls[last]
    }
}
