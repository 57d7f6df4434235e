// In base 2^32, lowest digit first, with room for any product of the denominators.
using Natural = std::vector<unsigned>;

Natural times_plus(const Natural &a, long long factor, Natural sum) {
    unsigned __int128 carry = 0;
    for (size_t at = 0; at < a.size(); at++) {
        carry += (unsigned __int128)a[at] * factor + sum[at];
        sum[at] = unsigned(carry);
        carry >>= 32;
    }
    return sum;
}

void check() {
    int a = inf.readInt(), b = inf.readInt();
    std::vector<long long> best, found;
    while (!ans.seekEof()) best.push_back(whole(ans.readToken()));
    do {
        long long next = whole(ouf.readToken());
        insist(found.size() < best.size(), std::to_string(best.size()) + " terms are enough");
        insist(found.empty() || found.back() < next, "the denominators do not increase");
        found.push_back(next);
    } while (!is_at_line_end(ouf));

    Natural zero(2 * found.size() + 2), above = zero, below = zero;
    below[0] = 1;
    for (long long denominator : found) {
        above = times_plus(above, denominator, below);
        below = times_plus(below, denominator, zero);
    }
    insist(times_plus(above, b, zero) == times_plus(below, a, zero), "the terms do not add up to the fraction");
    if (found.size() < best.size() || found.back() < best.back()) quitf(_fail, "the output beats the answer file");
    insist(found.back() == best.back(), "the largest denominator can be " + std::to_string(best.back()));
}
