board_too_large = 棋盘太大：上限是 { $limit } 格
piece_too_large = 拼块太大：上限是 { $limit } 格
size_on_flat_grid = 尺寸 { $size } 有三条边，但{ grid_name }是平面的
size_on_solid_grid = 在{ grid_name }上，尺寸 { $size } 还需要第三条边
size_with_many_sides = 尺寸 { $size } 的边多于三条
size_without_cells = 尺寸 { $size } 没有格子：每条边至少为 1
board_of_other_grid = { $typed } 需要{ own_grid_name }，而不是{ grid_name }
board_without_grid = { $typed } 需要{ $own ->
        [hex] 六边形或三角形网格；请加上 { SETTING("grid", "hex") } 或 { SETTING("grid", "triangle") }，或使用 trihexes、hexiamonds 等系列
        [sphere] 球网格；请加上 { SETTING("grid", "sphere") }
       *[rhombic] 另一种网格；请加上 { SETTING("grid", "rhombic") } 或 { SETTING("grid", "tetra-octa") }
    }
board_without_size = { $typed } 需要尺寸，如 { $examples }
piece_without_size = { $typed } 需要尺寸，如 { $examples }；拼块还要在后面写上数量，如 :any
board_examples = { $first } 或 { $second }
family_of_one_sided_solids = { $typed } 不是拼块系列：只有平面拼块才分单面
family_too_large = { $typed } 超过了 { $limit } 种拼块的上限
typed_cell_of_wrong_length = 格子由行号和列号表示，立方体或三角形还要第三个数
typed_cell_too_far = 坐标 { $value } 超过了 ±{ $limit } 的上限
typed_cell_malformed = 棋盘没有标签，所以请把格子写成“行,列”，从 0 数起，格子之间用空白隔开
