job_skyline = skyline，因為所有拼塊都是長方形
job_skyline_beam = skyline，用束搜尋
