void check() {
    // In millionths, which are exact.
    std::vector<std::pair<Real, Real>> points(inf.readInt());
    for (auto &point : points) {
        point.first = std::round(real(inf.readToken()) * 1e6L);
        point.second = std::round(real(inf.readToken()) * 1e6L);
    }
    std::sort(points.begin(), points.end());
    std::set<std::pair<Real, Real>> strip;
    Real best = 1e18L;
    for (size_t next = 0, oldest = 0; next < points.size() && best > 0; next++) {
        Real x = points[next].first, y = points[next].second;
        for (; x - points[oldest].first > best; oldest++) strip.erase({points[oldest].second, points[oldest].first});
        for (auto other = strip.lower_bound({y - best, -1e18L}); other != strip.end() && other->first <= y + best; ++other)
            best = std::min(best, std::hypot(x - other->second, y - other->first));
        strip.insert({y, x});
    }
    insist_near(ouf.readToken(), ans.readToken(), best / 1e6L, 4, 0.000051L);
}
