class Solution {
    fun snakesAndLadders(board: Array<IntArray>): Int {
        val cells = board.reversed().flatMapIndexed { i, row -> if (i % 2 == 1) row.reversed() else row.toList() }
        val last = cells.size
        val rolls = IntArray(last + 1) { -1 }
        rolls[1] = 0
        val waiting: Queue<Int> = LinkedList(listOf(1))
        while (waiting.isNotEmpty()) {
            val square = waiting.poll()
            for (landed in square + 1..minOf(square + 6, last)) {
                val next = if (cells[landed - 1] == -1) landed else cells[landed - 1]
                if (rolls[next] < 0) {
                    rolls[next] = rolls[square] + 1
                    waiting.add(next)
                }
            }
        }
        return rolls[last]
    }
}
