// A checker from Tilewright. It needs C++14 and testlib.h, which the judge supplies.
#include "testlib.h"

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <deque>
#include <set>
#include <string>
#include <vector>

using Real = long double;

void check();

void insist(bool holds, const std::string &otherwise) {
    if (!holds) quitf(_wa, "%s", otherwise.c_str());
}

bool is_at_line_end(InStream &text) { return text.seekEoln() || text.seekEof(); }

Real real(const std::string &word) { return std::strtold(word.c_str(), nullptr); }

bool is_digits(const std::string &word) {
    return !word.empty() && word.find_first_not_of("0123456789") == std::string::npos;
}

long long whole(std::string word) {
    if (word.size() > 1 && word[0] == '+') word.erase(0, 1);
    word.erase(0, word.find_first_not_of('0'));
    insist(is_digits(word) && word.size() <= 18, "a positive whole number was expected");
    return std::stoll(word);
}

// A decimal with exactly so many places. `printf` keeps the sign of a negative value that rounds to zero.
std::string decimal(const std::string &word, size_t places) {
    std::string digits = word.substr(word[0] == '-');
    size_t point = digits.find('.');
    insist(point != std::string::npos && is_digits(digits.substr(0, point)) && is_digits(digits.substr(point + 1)) &&
               digits.size() == point + 1 + places && (digits[0] != '0' || point == 1),
           "a number with exactly " + std::to_string(places) + " decimals was expected");
    return real(word) == 0 ? digits : word;
}

// The answer file is rounded, so only the exact value tells whether the other rounding is right too.
// From 10^9 up, a long double cannot tell.
void insist_near(const std::string &word, const std::string &answer, Real exact, size_t places, Real tolerance) {
    bool is_near = exact < 1e9L && std::fabs(real(word) - exact) <= tolerance;
    insist(decimal(word, places) == answer || is_near, "the answer is " + answer);
}

int main(int argc, char *argv[]) {
    registerTestlibCmd(argc, argv);
    check();
    insist(ouf.seekEof(), "the output goes on after the answer");
    quitf(_ok, "the answer is right");
}
