use super::*;
use crate::Size;
use crate::testing::*;

/// Some best plan arrives at each station with fuel that runs out at a station, at the destination, or
/// where a full tank from a station would. So it is enough to try buying up to each of those places.
fn cheapest_of_all_plans(input: &Input) -> Option<RBig> {
    let (range, end) = (input.capacity * input.mileage, input.distance * UNIT);
    let mut stations = input.stations.clone();
    stations.sort_unstable();
    let marks: Vec<u64> = stations
        .iter()
        .flat_map(|station| [0, range].map(|more| station.0 * UNIT + more))
        .chain([end])
        .collect();
    let mut plans = vec![(0, 0u128)];
    for (place, price) in stations {
        let within = marks.iter().filter(|&&mark| mark <= place * UNIT + range);
        let cheapest = |&mark: &u64| {
            let arrived = plans.iter().filter(|plan| (place * UNIT..=mark).contains(&plan.0));
            Some((mark, arrived.map(|plan| plan.1 + u128::from(mark - plan.0) * u128::from(price)).min()?))
        };
        plans = within.filter_map(cheapest).collect();
    }
    plans.iter().filter(|plan| plan.0 >= end).map(|plan| money(plan.1, input.mileage)).min()
}

#[test]
fn agrees_with_trying_every_plan() {
    for_small_cases(&Judge, |input, solution| {
        assert_eq!(solution.cost(), cheapest_of_all_plans(input));
        let range = input.capacity * input.mileage;
        match solution {
            Solution::Gap { from, to } => {
                assert!((to - from) * UNIT > range && *to <= input.distance);
                assert!(input.stations.iter().all(|station| station.0 <= *from || *to <= station.0));
            }
            Solution::Plan { purchases, .. } => {
                let (mut covered, mut paid) = (0, 0);
                for purchase in purchases {
                    let (place, price) = input.stations[purchase.station];
                    assert_eq!(place * UNIT + purchase.on_arrival, covered);
                    assert!(purchase.on_arrival + purchase.bought <= range);
                    covered += purchase.bought;
                    paid += u128::from(purchase.bought) * u128::from(price);
                }
                assert_eq!(
                    (covered, Some(money(paid, input.mileage))),
                    (input.distance * UNIT, solution.cost())
                );
            }
        }
    });
}

#[derive(PartialEq)]
enum Slip {
    DrivesFarthest,
    AimsAtCheapest,
    FillsUpAtTheEnd,
}

fn drive(input: &Input, slip: Slip) -> String {
    if Judge::solve(input).unwrap().cost().is_none() {
        return NO_SOLUTION.into();
    }
    let range = input.capacity * input.mileage;
    let mut road: Vec<(u64, u64)> =
        input.stations.iter().map(|&(place, price)| (place * UNIT, price)).collect();
    road.sort_unstable();
    road.push((input.distance * UNIT, if slip == Slip::FillsUpAtTheEnd { u64::MAX } else { 0 }));
    let (mut at, mut covered, mut paid) = (0, 0, 0);
    while at + 1 < road.len() {
        let (place, price) = road[at];
        let ahead = (at + 1..road.len()).filter(|&next| road[next].0 <= place + range);
        let cheaper = ahead.clone().filter(|&next| road[next].1 < price);
        let aim = cheaper.min_by_key(|&next| if slip == Slip::AimsAtCheapest { road[next].1 } else { 0 });
        let needed = aim.map_or(place + range, |next| road[next].0).max(covered);
        paid += u128::from(needed - covered) * u128::from(price);
        covered = needed;
        at = aim.unwrap_or(if slip == Slip::DrivesFarthest { ahead.max().unwrap() } else { at + 1 });
    }
    rounded(&money(paid, input.mileage), 2)
}

#[test]
fn wrong_choices_of_the_next_station_are_caught() {
    assert_common_mistake(&Judge, Size::Judge, |input| drive(input, Slip::DrivesFarthest));
    assert_named(&Judge, Some(1), Size::Judge, |input| drive(input, Slip::AimsAtCheapest));
    assert_named(&Judge, Some(0), Size::Judge, |input| drive(input, Slip::FillsUpAtTheEnd));
}

#[test]
fn measuring_gaps_in_floating_point_is_caught() {
    assert_named(&Judge, Some(2), Size::Judge, |input| {
        let real = |quantity: u64| quantity as f64 / UNIT as f64;
        let mut places: Vec<u64> =
            input.stations.iter().map(|station| station.0).chain([input.distance]).collect();
        places.sort_unstable();
        let range = real(input.capacity) * real(input.mileage);
        match places.windows(2).any(|pair| real(pair[1]) - real(pair[0]) > range) {
            true => NO_SOLUTION.into(),
            false => Printer::print(|out| Judge::write(input, &Judge::solve(input).unwrap(), out)),
        }
    });
}

#[test]
fn the_checker_takes_either_rounding_of_a_half_and_nothing_else() {
    let accepts = |input, output| verdict(&Judge, input, output) == Verdict::Accepted;
    let outputs = ["1.01", "1.00", "1.02", "No Solution"];
    assert_eq!(outputs.map(|output| accepts("1 10 2 2.01 0", output)), [true, true, false, false]);
    assert_eq!(outputs.map(|output| accepts("1 0 2 2.01 0", output)), [false, false, false, true]);
    assert!(accepts("0 0 0 5 0", "0.00") && accepts("2.1 0.7 1 1 2 0.7 1 1.4 1", "2.10"));
}
