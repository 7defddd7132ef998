"""Texts that a lecturer or a student might open by mistake. None is answers or a trace."""

from nqueens_viz.features.practice.hand_in import HandIn, code_of

NAMES = ["Ann Lee", "Bob Ray", "Cy Young", "Di Wu", "Ed Park", "Flo Diaz", "Gus Orr", "Hal Kim"]
CHINESE = ["张三", "李四", "王五", "赵六", "钱七", "孙八", "周九", "吴十"]
MARKS = ["3,4,2,4", "2,4,1,3", "4,4,3,1", "1,2,3,4", "4,3,3,2", "2,2,4,1", "3,1,4,4", "4,4,4,4"]
CODE = code_of(HandIn("7K2M", "41B3X2", (8, 10, 7, 9, 1, 2, 3, 12, 7, 7, 9, 1)))


def table(heading, row, names=NAMES, count=8):
    def line(k):
        return row.format(k=k + 1, name=names[k % 8], id=20230101 + k, marks=MARKS[k % 8])

    return "\n".join([heading, *map(line, range(count))]).strip() + "\n"


TEXTS = {
    "class list": table("Student ID,Name", "{id},{name}"),
    "numbered class list": table("No,ID,Name", "{k},{id},{name}", count=30),
    "names and seats": table("", "{name} {k}", count=30),
    "numbered names": table("", "{k}. {name}", count=30),
    "placeholder names": table("id,name", "{k},Student {k}", count=30),
    "addresses": table("email", "s{k}@example.org", count=30),
    "only IDs": table("", "{id}"),
    "short IDs": "1001\n1002\n1003\n1004\n",
    "one ID": "20230101\n",
    "seat numbers": table("", "{k}", count=40),
    "many seat numbers": table("", "{k}", count=150),
    "Chinese class list": table("序号\t学号\t姓名\t班级", "{k}\t{id}\t{name}\t1班", CHINESE, 30),
    "Chinese groups": table("", "第{k}组 {name}", CHINESE, 16),
    "marks by name": table("Name,Q1,Q2,Q3,Q4", "{name},{marks}"),
    "marks by name, no heading": table("", "{name},{marks}"),
    "marks by ID": table("Student ID,Q1,Q2,Q3,Q4", "{id},{marks}"),
    "marks by ID, no heading": table("", "{id},{marks}"),
    "marks by number": table("No,Quiz 1,Quiz 2,Quiz 3,Quiz 4", "{k},{marks}"),
    "marks with a title": table("N-Queens homework\nID,Q1,Q2,Q3,Q4", "{id},{marks}"),
    "marks alone": table("Style,Tests,Report,Demo", "{marks}"),
    "Chinese marks": table("姓名,第1题,第2题,第3题,第4题", "{name},{marks}", CHINESE),
    "square of marks": "Name,Lab,Exam,Total\nAnn,78,81,80\nBob,55,62,59\nCy,90,95,93\nDi,4,52,28\n",
    "gradebook": table("id,name,score,feedback", "{id},{name},8{k},{k} of 12 right at first try."),
    "attendance": table("Name,W1,W2,W3,W4", "{name},1,0,1,1"),
    "ticks": "1 1 0 1\n1 1 1 0\n0 1 1 1\n1 0 1 0\n",
    "rankings": "who,tea,coffee,milk,juice\n1,1,2,3,4\n2,2,1,4,3\n3,4,3,1,2\n",
    "timetable": "Mon 1-2 Room 3\nTue 3-4 Room 1\nWed 1-2 Room 4\nThu 3-4 Room 2\n",
    "Chinese timetable": "周一 1,2,3,4节 算法\n周三 1,2节 数据结构\n周五 3,4节 英语\n",
    "settings": '{\n  "version": 1,\n  "language": "zh",\n  "theme": "dark"\n}\n',
    "record": '{"version": 1, "of": "dfs", "number": 2, "puzzle": {"n": 4}, '
    '"answers": [2, 4, 1, 3], "right": 2, "done": false, "title": "", "student": ""}\n',
    "project file": '[project]\nname = "queens"\nversion = "1.2.3"\n',
    "requirements": "numpy==1.26.4\npygame-ce==2.4.1\ntomlkit==0.12.3\n",
    "letter": "Dear all,\nPlease do exercises 2, 4, 1, 3 before Friday.\nRoom 12, at 3 pm.\n",
    "assignment": "Homework 3\nWrite a program for the 8 queens problem, which has 92 solutions.\n"
    "Hand it in by week 5.\nLate work loses 10 marks.\n",
    "Chinese notice": "通知：请完成第1、2、3、4题。\n共有45人选课，周五交。\n",
    "Chinese assignment": "实验三 回溯法\n八皇后问题共有92个解，请编程求出。\n第5周提交。\n",
    "receipt": "Coffee 3\nTea 2\nTotal: 5\n",
    "contents": "1 Search\n1.1 Depth first\n1.2 Breadth first\n2 Bounds\n2.1 Costs\n2.2 Cuts\n",
    "chapters": "1 Search\n1-1 Depth first\n1-2 Breadth first\n2 Bounds\n2-1 Costs\n2-2 Cuts\n",
    "log": table("", "2026-01-05 10:0{k}:00 INFO worker {k} took 12 ms, total {k}"),
    "web log": table("", '10.0.0.{k} - - [05/Jan/2026:10:00:0{k}] "GET /a HTTP/1.1" 200 51{k}'),
    "dates": table("", "2026-01-0{k}"),
    "telephones": table("", "138 241{k} 314{k}"),
    "points": "x,y\n1,2\n2,4\n3,6\n4,8\n5,10\n",
    "timings": "n,nodes,seconds\n4,17,0.01\n5,54,0.02\n6,153,0.05\n7,552,0.2\n8,2057,0.9\n",
    "quiz key": "1. B\n2. D\n3. A\n4. C\n",
    "notes with a dot": "To do\nBuy milk\n.\nCall Ann\nMark week 3\n",
    "web page": "<html>\n<h1>Week 1</h1>\n<h2>Part 2</h2>\n<h3>Task 4</h3>\n</html>\n",
    "short heading": "Week 1",
    "empty": "\n",
}
