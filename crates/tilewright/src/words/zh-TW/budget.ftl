cancelled = 已取消
memory_too_small = 記憶體上限 { $limit } 不夠用於{ $purpose }：至少需要 { $needed }；請用 { SETTING("memory_limit") } 調高上限，或換一個小些的謎題
memory_exhausted = 記憶體上限 { $limit } 不夠這次執行使用；請用 { SETTING("memory_limit") } 調高上限，或換一個小些的謎題
memory_refused = 系統拒絕為{ $purpose }分配 { $bytes } 位元組：{ $cause }
size_in_units = { $number } { $unit }
time_in_units = { $number } { $unit ->
        [years] 年
        [days] 天
        [hours] 小時
        [minutes] 分鐘
       *[seconds] 秒
    }
size_in_bytes = { $bytes } 位元組
memory_beam_search = 束搜尋
memory_census = 分類統計
memory_checking_the_proof = 檢查證明
memory_counts_of_smaller_boards = 較小棋盤的計數
memory_determinant = 行列式
memory_equations_of_a_proof = 證明中的方程
memory_file = 檔案
memory_formula = 公式
memory_linear_program = 線性規劃
memory_memo_of_failed_positions = 失敗局面的記錄
memory_options = 選項
memory_packing = 裝填
memory_partial_packings = 部分裝填
memory_placements = 各種放法
memory_product_of_polynomials = 多項式的乘積
memory_rearrangements = 重排
memory_sat_solver = SAT 求解器
memory_halves = 分半計數
memory_search = 搜尋
memory_search_for_a_proof = 尋找證明
memory_search_for_walls = 尋找隔牆
memory_states_of_the_strip = 長條的狀態
memory_sweep = 掃描
memory_sweep_counts = 掃描的計數
memory_sweep_sets_of_states = 掃描的狀態集合
memory_symmetries = 對稱變換
memory_table_of_boxes = 盒子表
memory_tables_of_moves = 移動表
memory_tables_of_walls = 隔牆表
memory_terms_of_the_series = 數列的各項
memory_tiling = 鋪法
memory_tiling_of_this_board = 這個棋盤的鋪法
memory_counts_of_states = 掃描 { $states } 個狀態時的計數
memory_sweep_of_states = 掃描至少 { $states } 個狀態
checkpoint_resumed = 從檢查點繼續
checkpoint_not_saved = 無法儲存檢查點 { $path }：{ $cause }；其中仍是上一次成功儲存的內容
checkpoint_unwritable = 無法寫入檢查點 { $path }：{ $cause }
checkpoint_refused = 無法從 { $path } 繼續：{ $cause }。檔案保持原樣
not_a_file_name = 這不是檔名
not_a_plain_file = 這不是普通檔案
checkpoint_bad_start = 它已損壞，或者不是 Tilewright 的檢查點
checkpoint_bad_checksum = 它已損壞：校驗和不符
checkpoint_bad_count = 其中有一個計數不是數字
checkpoint_bad_key = 它的 `{ $key }` 有誤：{ $cause }
checkpoint_no_counts = 其中沒有任何計數
checkpoint_is_newer = 它的格式 { $found } 需要更新的 Tilewright；此版本讀取格式 { $known }
checkpoint_other_puzzle = 它屬於另一個謎題：{ $description }
checkpoint_other_part = 它屬於{ $found }，而這次是{ $wanted }
checkpoint_of_whole = 完整的計數
checkpoint_of_shard = 分片 { $index }/{ $of }
checkpoint_foreign_states = 它的狀態與這個謎題不符
checkpoint_foreign_tasks = 它的任務與這個謎題不符
checkpoint_unknown_engine = 它指定了未知的引擎
