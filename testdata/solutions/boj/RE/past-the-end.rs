fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let numbers: Vec<usize> = text.split_whitespace().map(|word| word.parse().unwrap()).collect();
    let mut jump: Vec<usize> = (0..=100).collect();
    numbers[2..].chunks(2).for_each(|pair| jump[pair[0]] = pair[1]);
    let mut rolls = [1000; 101];
    rolls[1] = 0;
    for _sweep in 0..20 {
        for square in 1..100 {
            for landed in square + 1..=square + 6 {
                rolls[jump[landed]] = rolls[jump[landed]].min(rolls[square] + 1); // crashes here
            }
        }
    }
    println!("{}", rolls[100]);
}
