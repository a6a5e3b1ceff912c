// Right methods, each with one quantity bounded: bounded METHOD BOUND. It reads either format.
#include <algorithm>
#include <cstdio>
#include <deque>
#include <queue>
#include <string>
#include <tuple>
#include <vector>
using namespace std;

const int FAR = 1000000;
string method;
int bound, last;
bool from_six;
vector<int> ends_at;

vector<int> landings(int square) {
    vector<int> all;
    for (int landed = square + 1; landed <= min(square + 6, last); landed++) all.push_back(landed);
    if (from_six) reverse(all.begin(), all.end());
    return all;
}

int with_a_queue() {
    vector<int> rolls(last + 1, FAR), widths(last + 2);
    deque<int> waiting{1};
    rolls[1] = 0;
    for (int queued = 1; !waiting.empty();) {
        int square = waiting.front();
        waiting.pop_front();
        for (int landed : landings(square)) {
            int to = ends_at[landed], level = rolls[square] + 1, used = 0;
            if (rolls[to] < FAR) continue;
            waiting.push_back(to);
            if (method == "ring" && (int)waiting.size() > bound) waiting.pop_front();
            if (method == "rolls" && to == last) used = level;
            if (method == "deepest-level") used = level;
            if (method == "widest-level" && level <= rolls[last]) used = ++widths[level];
            if (method == "queued" && rolls[last] == FAR) used = ++queued;
            if (method == "waiting" && rolls[last] == FAR) used = waiting.size();
            if (used > bound) return FAR;
            rolls[to] = level;
        }
    }
    for (int level = 0; method == "widest-before-goal" && level < min(rolls[last], last); level++) {
        if (count(rolls.begin(), rolls.end(), level) > bound) return FAR;
    }
    return rolls[last];
}

int with_sweeps() {
    bool is_up = method == "sweeps-up";
    vector<int> table(last + 1, FAR);
    table[is_up ? 1 : last] = 0;
    for (int sweep = 0; sweep < bound; sweep++) {
        for (int step = 1; step < last; step++) {
            int square = is_up ? step : last - step;
            for (int landed = square + 1; landed <= min(square + 6, last); landed++) {
                int &other = table[is_up ? ends_at[landed] : square];
                other = min(other, table[is_up ? square : ends_at[landed]] + 1);
            }
        }
    }
    return table[is_up ? last : 1];
}

vector<int> best(401, FAR), improvements(401);

bool walk(int square, int rolls) {
    best[square] = rolls;
    if ((method == "depth" ? rolls : ++improvements[square]) > bound) return false;
    for (int landed : landings(square)) {
        if (rolls + 1 < best[ends_at[landed]] && !walk(ends_at[landed], rolls + 1)) return false;
    }
    return true;
}

int with_a_bounded_route() {
    using State = tuple<int, int, int>;
    priority_queue<State, vector<State>, greater<State>> waiting;
    vector<bool> done(last + 1);
    for (waiting.push({0, 0, 1}); !waiting.empty();) {
        auto [rolls, used, square] = waiting.top();
        waiting.pop();
        if (square == last) return rolls;
        if (done[square]) continue;
        done[square] = true;
        for (int landed : landings(square)) {
            int to = ends_at[landed], more = used + (to != landed);
            if (method == "snakes") more = used + (to < landed);
            if (method == "ladders") more = used + (to > landed);
            if (method == "fall") more = landed - to;
            if (method == "lateness") more = rolls + 1 - to;
            if (more <= bound) waiting.push({rolls + 1, more, to});
        }
    }
    return FAR;
}

void read_board() {
    vector<int> numbers;
    bool is_grid = ungetc(getchar(), stdin) == '[';
    for (int number; scanf("%*[][, \n]") != EOF && scanf("%d", &number) == 1;) numbers.push_back(number);
    last = is_grid ? numbers.size() : 100;
    for (int square = 0; square <= last; square++) ends_at.push_back(square);
    int side = 1;
    while (side * side < last) side++;
    for (int square = 1; is_grid && square <= last; square++) {
        int row = (square - 1) / side, along = (square - 1) % side;
        int cell = numbers[(side - 1 - row) * side + (row % 2 ? side - 1 - along : along)];
        if (cell > 0) ends_at[square] = cell;
    }
    for (size_t at = 2; !is_grid && at < numbers.size(); at += 2) ends_at[numbers[at]] = numbers[at + 1];
}

int solve() {
    if (method.rfind("sweeps", 0) == 0) return with_sweeps();
    if (method == "depth" || method == "improvements") return walk(1, 0) ? best[last] : FAR;
    for (string name : {"snakes", "ladders", "jumps", "fall", "lateness"}) {
        if (method == name) return with_a_bounded_route();
    }
    return with_a_queue();
}

int main(int, char **words) {
    method = words[1];
    bound = stoi(words[2]);
    from_six = method.find("-from-six") != string::npos;
    method = method.substr(0, method.find("-from-six"));
    read_board();
    int rolls = solve();
    printf("%d\n", rolls < FAR ? rolls : -1);
}
