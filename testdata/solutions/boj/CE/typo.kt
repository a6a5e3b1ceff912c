fun main() {
    val rolls = 1
    println(rols)
}
