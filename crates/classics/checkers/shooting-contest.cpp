void check() {
    int blocks = inf.readInt();
    for (int block = 1; block <= blocks; block++) {
        int rows = inf.readInt(), columns = inf.readInt();
        std::string first = ouf.readToken();
        bool is_refused = first == "NO", has_volley = ans.readToken() != "NO";
        if (is_refused && has_volley) quitf(_wa, "block %d has a volley", block);
        std::set<long long> hit;
        for (int column = 1; column <= columns; column++) {
            int a = inf.readInt(), b = inf.readInt();
            if (has_volley && column > 1) ans.readToken();
            if (is_refused) continue;
            long long row = whole(column == 1 ? first : ouf.readToken());
            if (row != a && row != b) quitf(_wa, "in block %d, the shot in column %d is not at a white cell", block, column);
            hit.insert(row);
        }
        if (!is_refused && int(hit.size()) < rows) quitf(_wa, "in block %d, some row is not hit", block);
        if (!is_refused && !has_volley) quitf(_fail, "block %d has a volley that the answer file denies", block);
    }
}
