// BOJ 16928: the fewest rolls from square 1 to square 100, by breadth-first search.
fun readPair() = readln().trim().split(" ").map { it.toInt() }

fun main() {
    val last = 100
    // Where a roll that lands on each square ends: there, or at the end of its jump.
    val ends = IntArray(last + 1) { it }
    val (ladders, snakes) = readPair()
    repeat(ladders + snakes) {
        val (start, end) = readPair()
        ends[start] = end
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
    println(rolls[last])
}
