board_too_large = 棋盤太大：上限是 { $limit } 格
piece_too_large = 拼塊太大：上限是 { $limit } 格
size_on_flat_grid = 尺寸 { $size } 有三條邊，但{ grid_name }是平面的
size_on_solid_grid = 在{ grid_name }上，尺寸 { $size } 還需要第三條邊
size_with_many_sides = 尺寸 { $size } 的邊多於三條
size_without_cells = 尺寸 { $size } 沒有格子：每條邊至少為 1
board_of_other_grid = { $typed } 需要{ own_grid_name }，而不是{ grid_name }
board_without_grid = { $typed } 需要{ $own ->
        [hex] 六邊形或三角形網格；請加上 { SETTING("grid", "hex") } 或 { SETTING("grid", "triangle") }，或使用 trihexes、hexiamonds 等系列
        [sphere] 球網格；請加上 { SETTING("grid", "sphere") }
       *[rhombic] 另一種網格；請加上 { SETTING("grid", "rhombic") } 或 { SETTING("grid", "tetra-octa") }
    }
board_without_size = { $typed } 需要尺寸，如 { $examples }
piece_without_size = { $typed } 需要尺寸，如 { $examples }；拼塊還要在後面寫上數量，如 :any
board_examples = { $first } 或 { $second }
family_of_one_sided_solids = { $typed } 不是拼塊系列：只有平面拼塊才分單面
family_too_large = { $typed } 超過了 { $limit } 種拼塊的上限
typed_cell_of_wrong_length = 格子由列號和行號表示，立方體或三角形還要第三個數
typed_cell_too_far = 座標 { $value } 超過了 ±{ $limit } 的上限
typed_cell_malformed = 棋盤沒有標籤，所以請把格子寫成「列,行」，從 0 數起，格子之間用空白隔開
