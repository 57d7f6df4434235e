void check() {
    Real terms[4];
    for (Real &term : terms) term = real(inf.readToken());
    auto is_positive = [&](Real x) { return ((terms[0] * x + terms[1]) * x + terms[2]) * x + terms[3] > 0; };
    for (int rank = 1; rank <= 3; rank++) {
        std::string word = decimal(ouf.readToken(), 2), answer = ans.readToken();
        Real x = real(word), tolerance = 0.005000001L;
        bool is_near = std::fabs(x - real(answer)) < 0.015L && is_positive(x - tolerance) != is_positive(x + tolerance);
        insist(word == answer || is_near, "root " + std::to_string(rank) + " is " + answer);
    }
}
