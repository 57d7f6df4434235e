not_valid = 不是有效的 { $syntax }：{ $cause }
document_past_limit = 這超過了上限：{ $what ->
        [items] 一個清單最多 { $limit } 項
        [keys] 一個物件最多 { $limit } 個鍵
       *[nesting] 最多巢狀 { $limit } 層
    }
toml_past_limit = 它超過了 TOML 的 { $limit } MB 上限；JSON 可以更大
value_past_limit = 這個值超過了 { $limit } MB 的上限
unreadable_value = 無法讀取這個值：{ $cause }
a_key = 鍵
key_twice = 鍵 { $key } 出現了兩次
cell_or_row_twice = 這個格子列了兩次；如果這些清單是 0 和 1 的行，請寫成字元圖
expected_value = 應為{ $what }
some_text = 加雙引號的文字
some_table = 一個表，可用的鍵有 { $keys }
some_cell = 用整數表示的格子，如 [0, 1]
some_cells = 格子清單，如 [[0, 0], [0, 1]]
some_labels = 標籤及其格子的表
some_supply = 數量，如 2、"1..3"、"1+" 或 "any"
at_least_one_cell = 至少一個格子
as_many_coordinates = 與第一個格子一樣多的座標
format_number = 從 1 到 { $known } 的格式號
this_file = 這個檔案
file_is_newer = 格式 { $newer } 需要更新的 Tilewright；此版本最高讀取格式 { $known }
file_without_board = 缺少鍵 `board`
rows_or_cells = 這可能是 0 和 1 的行，也可能是格子清單；若是行，請寫 "{ $drawing }"；若是 { $cells } 個格子，請把清單放在一個表的鍵 `cells` 之下
piece_without_shape = 這個拼塊沒有 `shape`
cover_not_written = { $format } 檔案不能儲存 DLX 問題，因為它沒有棋盤和拼塊；請寫成 DLX 或 CNF
written_past_limit = { $format } 檔案不能超過 { $limit } MB 的上限{ $format ->
        [TOML] ；JSON 可以更大
       *[JSON] { "" }
    }
burrtools_cannot_hold = BurrTools 檔案不能儲存{ $what }
unheld_full_board = 被給定的拼塊完全蓋住的棋盤
unheld_pieces = 多於 { $limit } 種或 { $limit } 個的拼塊
unheld_boxes = 外接盒超過 { $limit } 格的形狀
unheld_colours = 多於 { $limit } 種的顏色
unheld_grid = { grid_name }
unheld_rule = 規則「{ $rule }」
unheld_moves = 拼塊 `{ $name }` 的移動方式：那裡的拼塊可在空間中任意轉動，所以平面拼塊總能翻面，立體拼塊從不鏡像
unheld_gaps = 在這些數量下的規則 gaps { $gaps }
unheld_gaps_and_optional = 與可留空的格子並用的規則 gaps { $gaps }
file_past_limit = 它超過了 { $limit } MB 的上限
gzip_damaged = 它的 gzip 資料已損壞：{ $cause }
gzip_past_limit = 解壓後，它超過了 { $limit } MB 的上限
not_text = 它含有 NUL 位元組，不是文字；請另存為 UTF-8，如果是 UTF-16，請加上 { SETTING("encoding", "utf-16le") }
other_encoding = 這不是 { $encoding }；請另存為 UTF-8，或指明它的編碼，如 { SETTING("encoding", "gbk") }、{ SETTING("encoding", "big5") } 或 { SETTING("encoding", "windows-1252") }
unknown_encoding = 未知的編碼 { $word }；可用的有 utf-8、utf-16、gbk、big5、shift_jis、euc-kr、windows-1252 等
line_and_column = 第 { $line } 行第 { $column } 欄
place_in_file = { $name }，{ $place }
answer_without_tiling = 裡面沒有可檢查的 `tiling`，也沒有 `proof`
answer_with_layers = 它的格子有層號，但棋盤是平面的
answer_without_pointing = 三角形有三個座標：列號、行號，以及 0 或 1
answer_without_layers = 棋盤有多層，所以每個格子都要有列號、行號和層號；圖的各層之間請用 `|` 隔開
shard_file_empty = 它是空的，說明這個分片沒有算完
shard_met_limit = 這個分片達到了上限，沒有算完
shard_damaged = 分片已損壞：校驗和不符
shard_not_json = 不是分片的 JSON：{ $cause }
not_a_shard = 這不是 `count { SETTING("shard") }` 的結果
