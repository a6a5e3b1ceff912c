fun main() {
    val (n, m) = readLine()!!.split(" ").map { it.toInt() }
    val jump = IntArray(101) { it }
    repeat(n + m) {
        val (from, to) = readln().split(" ").map { it.toInt() }
        jump[from] = to
    }
    val rolls = IntArray(101) { -1 }
    rolls[1] = 0
    val waiting = ArrayDeque(listOf(1))
    while (waiting.isNotEmpty()) {
        val square = waiting.removeFirst()
        for (landed in square + 1..minOf(square + 6, 100)) {
            val next = jump[landed]
            if (rolls[next] < 0) {
                rolls[next] = rolls[square] + 1
                waiting.addLast(next)
            }
        }
    }
    println(rolls[100])
}
