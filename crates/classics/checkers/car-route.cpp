struct Airport {
    Real x, y, rail_price;
};

void read_city(std::vector<Airport> &airports) {
    Airport corners[3];
    for (Airport &corner : corners) corner = {Real(inf.readInt()), Real(inf.readInt()), 0};
    Real price = inf.readInt();
    for (int at = 0; at < 3; at++) {
        Airport a = corners[at], b = corners[(at + 1) % 3], c = corners[(at + 2) % 3];
        airports.push_back({a.x, a.y, price});
        bool is_right_angle = (b.x - a.x) * (c.x - a.x) + (b.y - a.y) * (c.y - a.y) == 0;
        if (is_right_angle) airports.push_back({b.x + c.x - a.x, b.y + c.y - a.y, price});
    }
}

Real cheapest_trip() {
    int cities = inf.readInt(), air_price = inf.readInt(), from = inf.readInt() - 1, to = inf.readInt() - 1;
    std::vector<Airport> airports;
    for (int city = 0; city < cities; city++) read_city(airports);
    std::vector<Real> costs(airports.size(), 1e30L);
    std::vector<bool> is_settled(airports.size());
    std::fill_n(costs.begin() + 4 * from, 4, 0);
    for (;;) {
        int at = -1;
        for (int other = 0; other < 4 * cities; other++)
            if (!is_settled[other] && (at < 0 || costs[other] < costs[at])) at = other;
        if (at / 4 == to) return costs[at];
        is_settled[at] = true;
        for (int other = 0; other < 4 * cities; other++) {
            Real x = airports[at].x - airports[other].x, y = airports[at].y - airports[other].y;
            Real price = at / 4 == other / 4 ? airports[at].rail_price : air_price;
            costs[other] = std::min(costs[other], costs[at] + price * std::sqrt(x * x + y * y));
        }
    }
}

void check() {
    for (int left = inf.readInt(); left > 0; left--)
        insist_near(ouf.readToken(), ans.readToken(), cheapest_trip(), 1, 0.050001L);
}
