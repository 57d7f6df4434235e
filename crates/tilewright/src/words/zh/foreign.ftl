problem_of_other_file = { SETTING("problem") } 用来在 BurrTools 或 Polycube 文件中选题，而这个文件两者都不是
no_such_problem = { $count ->
        [0] 文件中没有可解的题
       *[other] 没有第 { $wanted } 题：文件中有 { $count } 题，{ SETTING("problem") } 从 1 数起
    }
problem_title = 第 { $wanted } 题，共 { $count } 题
named_problem_title = { $name }（第 { $wanted } 题，共 { $count } 题）
cnf_not_read = Tilewright 能为 SAT 求解器写 DIMACS CNF，但不读取它
xml_not_text = 应为纯文本，其中不能有元素或实体
xml_doctype = 不读取 DOCTYPE 及其中的实体
xml_too_deep = 嵌套超过了 { $limit } 层的上限
xml_cut_short = 不是有效的 XML：文件不完整
xml_attribute_twice = 不是有效的 XML：`{ $key }` 出现了两次
xml_without_attribute = { $element } 没有 `{ $key }`
xml_not_a_number = `{ $key }` 必须是不超过 { $limit } 的整数，而不是 { $text }
not_burrtools = 这不是 BurrTools 文件，后者以 <puzzle> 开头
burrtools_supply = 形状需要 `count`，或者 `min` 和不小于它的 `max`
burrtools_no_result = 这道题没有目标形状
burrtools_no_pieces = 这道题没有拼块
burrtools_version = 不支持 BurrTools 格式的版本 { $version }，只支持 1 和 2
burrtools_after_end = { $element } 出现在谜题结束之后
burrtools_grid = BurrTools 没有类型为 { $number } 的网格
burrtools_many_shapes = 形状太多：上限是 { $limit }
burrtools_no_shape = 没有形状 { $number }：文件中有 { $count } 个，从 0 数起
voxel_type = 不支持体素类型 { $kind }，只支持 0
voxel_mark = { $mark } 不是体素；应为 _、# 或 +
voxel_count = 这个形状是 { $x } × { $y } × { $z }，却有 { $found } 个体素
voxel_colour = { $digits } 不是颜色；颜色最大到 { $last }
voxel_off_grid = 位于 x = { $x }、y = { $y }、z = { $z } 的体素不是{ grid_name }的格子
voxels_all_empty = 题目用到了这个形状，但它没有格子
voxels_variable_in_piece = 拼块中不能有可变体素（+），只有目标形状可以
polycube_puzzle_open = 这个谜题的结尾没有 `~D`
polycube_layout_open = 这个布局的结尾没有 `~L`
polycube_after_end = 应为文件结尾，或开始另一个谜题的 `D:`
polycube_sides = xDim、yDim 和 zDim 都必须是正整数
polycube_one_side = oneSide 是 0 或 1，且单面的谜题要有 zDim=1
polycube_off_layer = 单面谜题的拼块必须位于 z = 0 这一层
polycube_piece = 拼块需要 `name` 和 `layout`，它的 `type` 是 M 或 S
polycube_cell = 应为三个整数：x y z
polycube_cell_twice = 这个格子列了两次
a_setting = 设置
polycube_directive = 应为 C、L 或 ~D，而不是 { $word }
polycube_setting_twice = 设置 { $key } 出现了两次
polycube_piece_twice = 拼块 { $name } 定义了两次
polycube_piece_not_drawn = 固定的拼块 { $name } 不在布局中
polycube_piece_outside = 固定的拼块 { $name } 超出了盒子
the_dlx_text = DLX 文本
dlx_without_items = 没有列出项目的行
dlx_second_bar = 项目行中有第二个 `|`
dlx_many_items = 项目太多：上限是 { $limit }
dlx_item_twice = 项目 { $item } 列了两次
dlx_item_twice_in_option = 项目 { $item } 在这个选项中出现了两次
dlx_unknown_item = 未知的项目 { $item }；项目由第一个非注释行列出
dlx_bound_no_number = 项目 { $item } 的界不是数字；请写 2|A 或 1:3|A
dlx_bound_past_limit = 项目 { $item } 的界超过了上限 { $limit }
dlx_bounds_on_secondary = 项目 { $item } 是次要项目，所以不能有界
dlx_item_name = 项目 { $item } 的名称中不能有 `:`、`|` 或控制字符
dlx_upper_bound = 项目 { $item } 的上界至少为 1，且不能小于下界
the_matrix = 矩阵
matrix_empty_field = 空的字段既不是 0 也不是 1
matrix_entry = { $entry } 既不是 0 也不是 1
matrix_row_width = 这一行有 { $width } 列，但按第一行，矩阵有 { $expected } 列
matrix_width = 矩阵的列数应在 1 到 { $limit } 之间
matrix_lone_one = 这个 `1` 可能是列数，也可能是第一行；请把各行写成列表，如 [[1], [1]]
matrix_row_or_heading = 这可能是第一行，也可能是 pandas 写出的列号；若是一行，请在上面加一行 `2`；若是列号，请把它换成 `2`
matrix_without_rows = 矩阵没有行
matrix_other_size = 如果这一行是矩阵的尺寸，那么它不对：后面是 { $rows } 行 { $columns } 列；请改正或删去这一行
