package main

func main() { println(rols) }
