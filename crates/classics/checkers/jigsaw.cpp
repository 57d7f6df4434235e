using Rows = std::vector<std::string>;

// The cells with a mark, each from the first of them.
std::vector<std::pair<int, int>> shape(const Rows &rows, char mark) {
    std::vector<std::pair<int, int>> cells;
    for (size_t row = 0; row < rows.size(); row++)
        for (size_t column = 0; column < rows[row].size(); column++)
            if (rows[row][column] == mark) cells.emplace_back(row, column);
    for (size_t at = cells.size(); at-- > 0;)
        cells[at] = {cells[at].first - cells[0].first, cells[at].second - cells[0].second};
    return cells;
}

// No rows stand for a refusal.
Rows read_board(InStream &text) {
    Rows rows = {text.readToken()};
    if (rows[0] == "No") {
        insist(text.readToken() == "solution" && text.readToken() == "possible" && is_at_line_end(text),
               "a refusal must read `No solution possible`");
        return {};
    }
    while (rows.size() < 4) rows.push_back(text.readToken());
    return rows;
}

void check() {
    for (int puzzle = 1, count; (count = inf.readInt()) > 0; puzzle++) {
        std::string name = "puzzle " + std::to_string(puzzle), digits = std::string("123456789", count);
        Rows board = read_board(ouf);
        bool has_tiling = !read_board(ans).empty();
        insist(!board.empty() || !has_tiling, name + " has a solution");
        for (const std::string &row : board)
            insist(row.size() == 4 && row.find_first_not_of(digits) == std::string::npos,
                   "in " + name + ", a row must have the numbers of four pieces");
        for (char digit : digits) {
            Rows piece(inf.readInt());
            inf.readInt();
            for (std::string &row : piece) row = inf.readToken();
            insist(board.empty() || shape(board, digit) == shape(piece, '1'),
                   "in " + name + ", the cells marked " + digit + " do not have that piece's shape");
        }
        if (!board.empty() && !has_tiling) quitf(_fail, "%s has a solution that the answer file denies", name.c_str());
    }
}
