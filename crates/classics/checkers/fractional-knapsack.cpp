void check() {
    struct Item {
        Real weight, value;
    };
    std::vector<Item> items(inf.readInt());
    Real room = real(inf.readToken()), total = 0;
    for (Item &item : items) item = {real(inf.readToken()), real(inf.readToken())};
    std::sort(items.begin(), items.end(), [](Item a, Item b) { return a.value / a.weight > b.value / b.weight; });
    for (Item item : items) {
        Real taken = std::min(room, item.weight);
        total += item.value * taken / item.weight;
        room -= taken;
    }
    insist_near(ouf.readToken(), ans.readToken(), total, 2, 0.005000001L);
}
