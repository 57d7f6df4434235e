void check() {
    int players = 1 << inf.readInt();
    std::vector<std::vector<short>> table(players);
    for (int player = 0; player < players; player++) {
        std::string line = "line " + std::to_string(player + 1);
        std::vector<bool> has_met(players);
        for (int day = 0; day < players; day++) {
            long long other = whole(ouf.readToken()) - 1;
            if (other >= players || has_met[other]) insist(false, line + " must have each player once");
            has_met[other] = true;
            table[player].push_back(other);
        }
        insist(table[player][0] == player, line + " must begin with its own number");
        insist(is_at_line_end(ouf), line + " is too long");
    }
    for (int player = 0; player < players; player++)
        for (int day = 1; day < players; day++)
            if (table[table[player][day]][day] != player)
                quitf(_wa, "on day %d, the opponent of %d meets somebody else", day, player + 1);
}
