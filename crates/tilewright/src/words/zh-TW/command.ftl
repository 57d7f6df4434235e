ending_error = 錯誤：{ $cause }
ending_unknown = 未知：{ $cause }
warning = 警告：{ $cause }
unknown_engine = 已忽略未知的引擎 `{ $name }`；可用的有：{ $known }
system_refused_memory = 系統拒絕分配更多記憶體；請調高系統的上限（如 `ulimit -v`），或換一個小些的謎題
built_without_studio = 此版本不含工作室；請在編譯時啟用 `studio` 特性
seed_drawn = 隨機種子：{ $seed }
progress = 已用 { $elapsed }，{ $left }
progress_with_memory = 已用 { $elapsed }，{ $left }，佔用 { $memory }
progress_no_estimate = 暫時無法估計
progress_left = 約剩 { $time }
progress_over_a_century = 還需一百多年
expected_length = 應為長度，如 20mm、2cm 或 0.75in
expected_mark = 應為一個可見字元
expected_power = 應為 0 到 10^1000 的整數，寫成數字或 10^18 這樣的冪
expected_range = 應為一個數或一個範圍，如 8 或 1..8
expected_seconds = 應為大於 0 的秒數，如 30 或 0.5
expected_shard = 應為 I/N，如 0/8，其中 I 從 0 到 N−1
expected_size = 應為大於 0 的大小，如 500M 或 2G
flags_need_a_board = --remove、--date、--gaps、--given、--problem、--matrix 以及 --fault-free 等規則都需要棋盤
both_piped_answer = 謎題和 --answer 不能都來自標準輸入
both_piped_given = 棋盤和 --given 不能都來自標準輸入
lossy_pipe = 其中有 `?`，而 Windows 的管道會用它代替無法編碼的字元；請改為給出檔名
no_geometry = DLX 檔案或矩陣沒有幾何形狀，所以沒有{ $lack ->
        [symmetries] 可供 --distinct 使用的對稱變換
       *[picture] 圖片；請寫入 .txt 或 .json
    }
file_unwritable = 無法寫入 { $name }：{ $cause }
file_is_taken = { $name } 已經存在，會被覆蓋；請把它移走，或換一個名字
file_is_output = 輸出 { $name } 正是這個檔案，會把它覆蓋；請寫入別的檔案
file_is_standard_input = 標準輸入正是這個檔案；請寫入別的檔案
file_is_written_twice = 這次執行還要寫入 { $name }，而它是同一個檔案
ending_names_no_format = 副檔名 .{ $ending } 不對應任何格式；請用 .txt、.json、.svg、.png、.pdf 或 .tex
csv_needs_rows = 只有 `census`、`holes`、`table`、`series` 和 `classic grade` 能寫 CSV；請用 .txt 或 .json
json_or_csv = --json 要求 JSON，而 -o 要求 CSV；請去掉一個
json_or_picture = --json 要求 JSON，而 -o 要求圖片；請去掉一個
not_a_picture = { $what ->
        [census] 分類統計不是圖片；請寫入 .txt、.csv 或 .json
        [count] 計數不是圖片；請寫入 .txt 或 .json，或用 `list` 畫出鋪法
        [series] 數列不是圖片；請寫入 .txt、.csv 或 .json
        [witness] 證據只能畫成 SVG；請寫入 .svg，或以文字寫入 .txt 或 .json
       *[answer] 這個答案不是圖片；請寫入 .txt 或 .json
    }
answer_count = { $count } { noun_name }
answer_count_distinct = { $count } { noun_name }，其中本質不同的有 { $distinct } 種
answer_none = { $noun ->
        [solution] 無解
       *[tiling] 沒有鋪法
    }：{ $reason }
answer_no_option = | 不需要任何選項
answer_valid_proof = 證明正確：{ $reason }
answer_valid_plan = 拆解步驟正確：{ $reason }
answer_invalid = 不正確：{ $reason }
answer_solution_number = 解 { $number }
answer_tiling_number = 鋪法 { $number }
answer_symmetries = 對稱變換：{ $count } 個（{ $which ->
        [rotations] 只算旋轉
       *[all] 包括鏡像
    }）
valid_tiling =
    鋪法正確
    拼塊：{ $mix }
    對稱變換：{ $symmetries }
valid_fault_lines = 斷層線：{ $faults ->
        [0] 0
       *[other] { $faults }（在 { $lines } 之後）
    }
valid_boxes =
    重排：{ $rearrangements }
    區塊：{ $blocks }
valid_block = 位於 { $corner } 的 { $sides }{ $extent ->
        [full] { "" }
       *[part] { " " }的一部分
    }
valid_more_blocks = …… 還有 { $more } 個，可用 --json 列出
valid_none = 無
valid_not_worked_out = 未計算（工作量太大，或在這些規則下沒有定義）
best_needs_board = 精確覆蓋問題沒有拼塊或分值，所以沒有最優解；請去掉 --minimize 和 --maximize
catalog_needs_name = 請指明要畫的謎題，如 `catalog meteor`
census_heading = { $column ->
        [faults] 斷層線
        [pieces] 拼塊數
        [symmetries] 對稱數
        [distinct] 本質不同
       *[tilings] 鋪法
    }
convert_formats_differ = --to、--json 和 -o 的副檔名要求的格式不同；請只保留一個
convert_unknown_ending = 副檔名 .{ $ending } 不對應任何格式；請用 .toml、.json、.xmpuzzle、.dlx 或 .cnf，或加上 --to
count_reading_checkpoint = 檢查點：正在讀取 { $path }
count_can_resume = 檢查點：再次執行同一命令即可從 { $path } 繼續
list_ended = 已列出 { $count } { noun_name }
list_stopped = 列出 { $count } { noun_name }後因 --limit 停止
list_sheet_is_full = 一張圖最多容納這個棋盤的 { $room } 種鋪法，而鋪法不止這些；請把 { $flag } 設為 { $room } 或更小，或把全部鋪法寫入 .txt 或 .json
holes_needs_dates = 這些拼塊空出的是一整個日期，而不是一格；請加上 --dates
pack_may_be_fuller = 提示：可能還有更滿的裝填；{ $cause }
pieces_on_grid = { grid_name }上的 { $count } 種拼塊
sample_has_no_tiling = 沒有可供抽取的鋪法；`solve` 會說明原因
table_legend = ■ 有鋪法   · 沒有   ? 未知
why_lrat_may_be_slow = 標數已表明沒有鋪法。相應的 LRAT 證明可能要很久。
why_wrote_lrat = 已寫入 { $formula } 和 { $proof }。
why_there_is_a_tiling = 存在鋪法，所以沒有證明。
studio_writes_no_file = 工作室不寫檔案；請在它的頁面上儲存
studio_cannot_serve = 無法啟動工作室：{ $cause }；請用 --port 換一個埠
studio_is_at = 工作室位於 { $url } ，按 Ctrl-C 停止。
studio_no_browser = 無法開啟瀏覽器；請自己開啟這個網址
designing_a_board = 正在為{ grid_name }上的 { $count } 種形狀設計棋盤
designed_nothing = 無法出題：這個謎題沒有鋪法；`why` 會說明原因。
designed_puzzle = 第 { $number } 題：{ $rating }
designed_rating = { difficulty_name }，{ $bound ->
        [least] 至少
       *[exact] { "" }
    }有 { $moves } 步錯著
designed_nearest = 第 { $number } 題的難度為{ difficulty_name }，是找到的題中最接近「{ $aim ->
        [easy] 簡單
        [medium] 中等
       *[hard] 困難
    }」的
designed_file = 已寫入 { $path }
designed_unknown_ending = 題目不能寫入這種副檔名的檔案；請用 .toml、.json、.pdf、.txt、.svg、.png 或 .tex，帶 --json 時只能用 .json
designed_no_worksheet = --paper 和 --cell-size 用於練習紙；請加上 -o worksheet.pdf
designed_set_needs_file = 一個謎題檔案只存一道題；要出一組題，請加上 -o FILE 或 --json
strips_take_no_flag = { $flag } 針對單個棋盤，而數列涉及各種長度的長條；請與 `count` 一起使用
strips_bfile_or_json = b-file 是純文字；--bfile 和 JSON 只能選一個
strips_csv_is_terms = CSV 檔案只存前若干項；請去掉 --at、--bfile 和 --prove
strips_no_recurrence = 遞迴式：在工作量和時間的上限內沒有找到；--prove 可取消工作量上限
strips_proved = 已證明
strips_conjectured = 猜想，未證明
strips_recurrence =
    { $order } 階遞迴式（{ $standing }）：
    { "  " }a(n) = { $sum }，其中 n >= { $from }
    生成函數（{ $standing }）：
    { "  " }{ $numerator } / { $denominator }
trominoes_summary = 缺一格的 { $side }x{ $side } 棋盤：{ $pieces } 個拼塊
trominoes_prompt = 每行輸入 K ROW COL；按 Ctrl-D 結束輸入
trominoes_step = { $step ->
        [0] 第 0 步：缺口
        [1] 第 1 步：在中心放一塊，佔住沒有缺口的三份
       *[other] 第 { $step } 步：對 { $squares } 個 { $side }x{ $side } 的正方形各做同樣的事
    }
trominoes_one_picture = 一張圖只畫一個棋盤；請把 K ROW COL 寫成參數
trominoes_too_many_cells = K = { $order } 時邊長為 { $side }，而最多只能輸出 2^40 格；請用 --window R,C,HEIGHT,WIDTH 縮小範圍
trominoes_out_of_time = 還沒到最後一列，就達到了 { $seconds } 秒的時間上限
trominoes_expected_board = 應為 K ROW COL，如 `3 2 5`，實際是 `{ $text }`
trominoes_expected_window = 應為四個數：R,C,HEIGHT,WIDTH
trominoes_not_a_power = 分治法需要邊長為 2 的冪的正方形，而不是 { $size }；其他棋盤請試試 `tilewright solve { $size } L3 --remove ROW,COL`
trominoes_a_side = 邊長
trominoes_too_large = { $name } 太大：{ $text }
trominoes_not_a_number = { $name } 必須是非負整數，而不是 `{ $text }`
trominoes_in_line = 標準輸入第 { $number } 行：{ $cause }
trominoes_unreadable = 無法讀取：{ $cause }
trominoes_long_line = 它的長度超過了 { $most } 位元組
trominoes_not_utf8 = 這不是 UTF-8 文字；如果是 UTF-16，請另存為 UTF-8
classic_see_list = { $cause }；`tilewright classic list` 會列出全部題目
classic_name_encoding = { $cause }，或指明它的編碼，如 --encoding gbk、--encoding big5 或 --encoding windows-1252
classic_file_too_large = { $name } 超過了 1 GB 的上限
classic_prompt = 請輸入資料，然後按 { $system ->
        [windows] Ctrl-Z 和 Enter
       *[other] Ctrl-D
    }
classic_players = --players 只用於 round-robin
classic_generator = 生成器：{ $name }
classic_pack_is_zip = 測資包是 zip 檔案；請給出檔名，如 `-o { $slug }.zip`
classic_cannot_zip = 無法生成 zip 檔案：{ $cause }
classic_packed = 已打包 { $cases } 個測試點，共 { $megabytes } MB
classic_special_judge = { $slug } 的正確輸出不止一種，所以需要特殊評測程式；測資包中的 checker.cpp 就是它
classic_report_is_test = 報告會覆蓋 { $name }，但它看起來是測試資料檔案
stress_accepted = 通過：{ $rounds } 組不同的輸入，最慢的用時 { $seconds } 秒
stress_shrinking = 第 { $round } 輪出現{ $verdict }，來自生成器 { $generator }；正在縮小輸入
stress_cut_short = 縮小過程提前結束，所以更小的輸入也可能出錯
stress_try_file_io = 如果你的程式讀 { $name }.in、寫 { $name }.out，請加上 `--file-io { $name }`。
stress_heading = { $part ->
       *[input] 輸入
        [expected] 期望的輸出
        [right] 一種正確的輸出
        [output] 你的輸出
        [errors] 你的標準錯誤輸出
        [explanation] 解釋
        [compiler] 編譯器的資訊
    }：
stress_rarity = { $rarity }題面允許這種情況，但原題的資料裡從未出現，所以原題可能會判你的程式通過。
stress_mistake = 在針對它的測試上，你的程式的輸出與這個常見錯誤的輸出完全相同：{ $mistake }
stress_nothing = （空）
stress_more_lines = ……（共 { $lines } 行）
stress_saved = 已儲存為 { $path }，正確的輸出在 .ans 中，你的輸出在 .out 中
stress_not_saved = 無法儲存輸入：{ $cause }
stress_bare_name = --file-io 只接受不帶副檔名的名字，如 `fruit` 表示 fruit.in 和 fruit.out，而不是 `{ $name }`
stress_no_folder = 無法使用臨時資料夾：{ $cause }
stress_cannot_run = 無法執行 { $name }：{ $cause }{ $advice ->
        [source] ；要自動編譯它，請不要寫 `--`
        [words] ；這裡不經過 shell，所以請把每個詞分開寫，不加引號
        [executable] ；它有執行權限嗎？
       *[none] { "" }
    }
stress_out_of_time = 它用的處理器時間超過了 { $seconds } 秒
stress_stalled = 它過了 { $waited } 秒還沒結束，已用處理器時間 { $used } 秒
stress_out_of_memory = 它要用的記憶體超過了 { $megabytes } MB
stress_too_much_output = 它的輸出超過了 { $megabytes } MB
stress_crashed = 它以 { $status } 結束
stress_no_output = 它沒有生成輸出檔案
stress_verdict = { $verdict ->
        [accepted] 通過
        [wrong-answer] 答案錯誤
        [runtime-error] 執行時錯誤
        [time-limit] 超出時間限制
        [memory-limit] 超出記憶體限制
        [output-limit] 超出輸出限制
        [compile-error] 編譯錯誤
       *[other] { $verdict }
    }
stress_not_built = 它無法編譯
stress_no_compiler = 無法編譯 { $name }：PATH 中沒有它的編譯器；請安裝 { $compilers }
stress_no_program = 請給出原始碼檔，或在 `--` 之後給出命令
stress_no_command = `{ $text }` 既不是檔案也不是命令；引號是否成對？
stress_slug_and_own = 用 --generator-command 時是你自己的題目，所以請去掉題目名稱
stress_helper_failed =
    { $role ->
        [generator] 資料生成器
        [reference] 標準程式
        [checker] 評測程式
       *[other] { $role }
    }出錯：{ $cause }
    { $errors }
classic_many_files = { $name } 中的檔案和資料夾超過了 { $limit } 個的上限
test_no_inputs = { $name } 下沒有 NAME.in 檔案
test_no_answer = { $name } 旁邊沒有 .ans 或 .out 檔案
test_wrong_answer = { $name } 不是其輸入的正確答案：{ $cause }
test_passed = { $total } 個測試點中答對 { $passed } 個
grade_no_sources = { $name } 下沒有原始碼檔；原始碼檔的副檔名是 .cpp、.c、.py、.pas、.java 或 .rs
grade_left_out = 有 { $count } 個檔案的副檔名不是原始碼檔的，已跳過，如 { $first }
grade_heading = { $column ->
        [file] 檔案
        [verdict] 結果
        [passed] 答對
        [total] 總數
       *[input] 最小的出錯輸入
    }
mesh_needs_pieces = 只有 `pieces` 和 `solve` 能寫3D 模型
mesh_flag_without_mesh = { $flag } 用來設定3D 模型的尺寸；請加上 -o FILE.stl 或 -o FILE.3mf
mesh_with_json = --json 和3D 模型只能選一個
mesh_with_steps = --steps 畫的是圖片，不是3D 模型
needs_board_and_pieces = { $flag } 需要棋盤和拼塊
