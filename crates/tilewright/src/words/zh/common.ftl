verbatim = { $text }
within = { $place }：{ $cause }
followed_by = { $first }{ $then }
internal_error = 内部错误，请报告此问题：{ $what }
time_is_up = 还没得到答案，就达到了 { $seconds } 秒的时间上限
file_unreadable = 无法读取 { $name }：{ $cause }
