void check() {
    std::string word = ouf.readToken(), answer = ans.readToken();
    if (answer == "No") return insist(word == "No" && ouf.readToken() == "Solution", "the answer is No Solution");
    insist(word != "No", "the trip can be made for " + answer);

    Real length = real(inf.readToken()), capacity = real(inf.readToken()), mileage = real(inf.readToken());
    std::vector<std::pair<Real, Real>> stations = {{0, real(inf.readToken())}};
    for (int left = inf.readInt(); left > 0; left--) stations.push_back({real(inf.readToken()), real(inf.readToken())});
    std::sort(stations.begin(), stations.end());
    stations.push_back({length, 0});

    // Each stretch of road burns the cheapest fuel that can reach it. `offers` holds how far each reaches, and its price.
    std::deque<std::pair<Real, Real>> offers;
    Real place = 0, cost = 0;
    for (auto station : stations) {
        while (place < station.first && !offers.empty()) {
            Real end = std::min(station.first, offers.front().first);
            cost += (end - place) * offers.front().second / mileage;
            place = end;
            if (end == offers.front().first) offers.pop_front();
        }
        while (!offers.empty() && offers.back().second >= station.second) offers.pop_back();
        offers.push_back({station.first + capacity * mileage, station.second});
    }
    insist_near(word, answer, cost, 2, 0.005000001L);
}
