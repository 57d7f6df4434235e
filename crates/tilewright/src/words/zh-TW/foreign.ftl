problem_of_other_file = { SETTING("problem") } 用來在 BurrTools 或 Polycube 檔案中選題，而這個檔案兩者都不是
no_such_problem = { $count ->
        [0] 檔案中沒有可解的題
       *[other] 沒有第 { $wanted } 題：檔案中有 { $count } 題，{ SETTING("problem") } 從 1 數起
    }
problem_title = 第 { $wanted } 題，共 { $count } 題
named_problem_title = { $name }（第 { $wanted } 題，共 { $count } 題）
cnf_not_read = Tilewright 能為 SAT 求解器寫 DIMACS CNF，但不讀取它
xml_not_text = 應為純文字，其中不能有元素或實體
xml_doctype = 不讀取 DOCTYPE 及其中的實體
xml_too_deep = 巢狀超過了 { $limit } 層的上限
xml_cut_short = 不是有效的 XML：檔案不完整
xml_attribute_twice = 不是有效的 XML：`{ $key }` 出現了兩次
xml_without_attribute = { $element } 沒有 `{ $key }`
xml_not_a_number = `{ $key }` 必須是不超過 { $limit } 的整數，而不是 { $text }
not_burrtools = 這不是 BurrTools 檔案，後者以 <puzzle> 開頭
burrtools_supply = 形狀需要 `count`，或者 `min` 和不小於它的 `max`
burrtools_no_result = 這道題沒有目標形狀
burrtools_no_pieces = 這道題沒有拼塊
burrtools_version = 不支援 BurrTools 格式的版本 { $version }，只支援 1 和 2
burrtools_after_end = { $element } 出現在謎題結束之後
burrtools_grid = BurrTools 沒有類型為 { $number } 的網格
burrtools_many_shapes = 形狀太多：上限是 { $limit }
burrtools_no_shape = 沒有形狀 { $number }：檔案中有 { $count } 個，從 0 數起
voxel_type = 不支援體素類型 { $kind }，只支援 0
voxel_mark = { $mark } 不是體素；應為 _、# 或 +
voxel_count = 這個形狀是 { $x } × { $y } × { $z }，卻有 { $found } 個體素
voxel_colour = { $digits } 不是顏色；顏色最大到 { $last }
voxel_off_grid = 位於 x = { $x }、y = { $y }、z = { $z } 的體素不是{ grid_name }的格子
voxels_all_empty = 題目用到了這個形狀，但它沒有格子
voxels_variable_in_piece = 拼塊中不能有可變體素（+），只有目標形狀可以
polycube_puzzle_open = 這個謎題的結尾沒有 `~D`
polycube_layout_open = 這個佈局的結尾沒有 `~L`
polycube_after_end = 應為檔案結尾，或開始另一個謎題的 `D:`
polycube_sides = xDim、yDim 和 zDim 都必須是正整數
polycube_one_side = oneSide 是 0 或 1，且單面的謎題要有 zDim=1
polycube_off_layer = 單面謎題的拼塊必須位於 z = 0 這一層
polycube_piece = 拼塊需要 `name` 和 `layout`，它的 `type` 是 M 或 S
polycube_cell = 應為三個整數：x y z
polycube_cell_twice = 這個格子列了兩次
a_setting = 設定
polycube_directive = 應為 C、L 或 ~D，而不是 { $word }
polycube_setting_twice = 設定 { $key } 出現了兩次
polycube_piece_twice = 拼塊 { $name } 定義了兩次
polycube_piece_not_drawn = 固定的拼塊 { $name } 不在佈局中
polycube_piece_outside = 固定的拼塊 { $name } 超出了盒子
the_dlx_text = DLX 文字
dlx_without_items = 沒有列出項目的行
dlx_second_bar = 項目行中有第二個 `|`
dlx_many_items = 項目太多：上限是 { $limit }
dlx_item_twice = 項目 { $item } 列了兩次
dlx_item_twice_in_option = 項目 { $item } 在這個選項中出現了兩次
dlx_unknown_item = 未知的項目 { $item }；項目由第一個非註釋行列出
dlx_bound_no_number = 項目 { $item } 的界不是數字；請寫 2|A 或 1:3|A
dlx_bound_past_limit = 項目 { $item } 的界超過了上限 { $limit }
dlx_bounds_on_secondary = 項目 { $item } 是次要項目，所以不能有界
dlx_item_name = 項目 { $item } 的名稱中不能有 `:`、`|` 或控制字元
dlx_upper_bound = 項目 { $item } 的上界至少為 1，且不能小於下界
the_matrix = 矩陣
matrix_empty_field = 空的欄位既不是 0 也不是 1
matrix_entry = { $entry } 既不是 0 也不是 1
matrix_row_width = 這一行有 { $width } 欄，但按第一行，矩陣有 { $expected } 欄
matrix_width = 矩陣的欄數應在 1 到 { $limit } 之間
matrix_lone_one = 這個 `1` 可能是欄數，也可能是第一行；請把各行寫成清單，如 [[1], [1]]
matrix_row_or_heading = 這可能是第一行，也可能是 pandas 寫出的欄號；若是一行，請在上面加一行 `2`；若是欄號，請把它換成 `2`
matrix_without_rows = 矩陣沒有行
matrix_other_size = 如果這一行是矩陣的尺寸，那麼它不對：後面是 { $rows } 行 { $columns } 欄；請改正或刪去這一行
