#include "scene/lessons/lessons.h"

#include "base/language.h"
#include "lesson-resources.h"

#include <string.h>

/* The words that teachers search for, in every language at once. Each ends with a space. */
#define MOMENTUM "conservation of momentum 动量守恒定律 動量守恆定律 "
#define IMPULSE "impulse-momentum theorem 冲量 动量定理 衝量－動量定理 衝量動量定理 "
#define FORCE                                                                                      \
  "mean force contact time F-t 平均作用力 平均冲力 作用时间 缓冲 平均衝力 作用時間 緩衝 "
#define THIRD_LAW "Newton’s third law reaction 牛顿第三定律 反作用力 牛頓第三運動定律 牛頓第三定律 "
#define ELASTIC "perfectly elastic collision 完全弹性碰撞 动碰静 完全彈性碰撞 "
#define INELASTIC                                                                                  \
  "perfectly inelastic collision 完全非弹性碰撞 共速 动能损失 完全非彈性碰撞 動能損失 "
#define RESTITUTION "coefficient of restitution 恢复系数 恢復係數 "
#define HEAD_ON "head-on 1D 一维 正碰 对心碰撞 一維 正向碰撞 "
#define OBLIQUE "oblique glancing 2D 二维 斜碰 非对心碰撞 二維 斜向碰撞 "
#define RECOIL "recoil explosion 反冲运动 爆炸 反衝 "
#define SPRING "spring elastic potential energy 弹簧模型 弹性势能 彈簧模型 彈性位能 "
#define FRICTION "friction heat 摩擦力 摩擦生热 摩擦生熱 "
#define GRAVITY "gravity free fall 重力 自由落体 自由落體 "
#define DETECTION "collision detection game 碰撞检测 游戏 碰撞偵測 遊戲 "
#define BUG "bug debugging 调试 改错 除錯 偵錯 "
#define DFS "DFS depth-first search 深搜 深度优先搜索 深度优先遍历 深度優先搜尋 深度優先走訪 "
#define BFS                                                                                                            \
  "BFS breadth-first search queue FIFO 广搜 宽搜 广度优先搜索 宽度优先搜索 广度优先遍历 队列 " \
  "先进先出 廣搜 廣度優先搜尋 廣度優先走訪 佇列 先進先出 "
#define RECURSION "recursion recursive 递归 遞迴 遞歸 "
#define BACKTRACKING "backtracking 回溯法 "
#define STACK "call stack LIFO 调用栈 堆栈 后进先出 呼叫堆疊 後進先出 "
#define VISITED "visited array 访问标记 判重 走訪標記 "
#define SHORTEST "shortest path pathfinding 最短路径 寻路 最短路徑 尋路 "
#define HEURISTIC "heuristic 启发式搜索 估价函数 啟發式搜尋 "
#define FLOOD "flood fill floodfill connected components 洪水填充 泛洪 连通块 染色 連通塊 "

const char *const carom_course_titles[CAROM_N_COURSES] = {
    [CAROM_COURSE_MOMENTUM] = N_("Physics: Momentum"),
    [CAROM_COURSE_PROGRAMMING] = N_("Programming: Collisions and Mazes"),
};

enum {
  CONSERVED_QUANTITY,
  THEOREM,
  THEOREM_USES,
  CONSERVATION,
  EXPERIMENT,
  KINDS_OF_COLLISION,
  ROCKETS,
  SPRING_MODEL,
  BULLET_AND_PLANK,
  SEVERAL_COLLISIONS,
  DETECTING,
  SLOPE_FORMULA,
  MENDING,
  MARKING_CELLS,
  RECURSIVE_CALLS,
  STACKS,
  QUEUES,
  FLOOD_FILL,
  SHORTEST_PATHS,
};

static const CaromPeriod periods[] = {
    [CONSERVED_QUANTITY] = {CAROM_COURSE_MOMENTUM, 1, N_("The Search for a Conserved Quantity")},
    [THEOREM] = {CAROM_COURSE_MOMENTUM, 2, N_("The Impulse–Momentum Theorem")},
    [THEOREM_USES] = {CAROM_COURSE_MOMENTUM, 3, N_("Using the Theorem")},
    [CONSERVATION] = {CAROM_COURSE_MOMENTUM, 4, N_("Conservation of Momentum")},
    [EXPERIMENT] = {CAROM_COURSE_MOMENTUM, 5, N_("The Experiment")},
    [KINDS_OF_COLLISION] = {CAROM_COURSE_MOMENTUM, 6, N_("Elastic and Inelastic Collisions")},
    [ROCKETS] = {CAROM_COURSE_MOMENTUM, 7, N_("Recoil and Rockets")},
    [SPRING_MODEL] = {CAROM_COURSE_MOMENTUM, 8, N_("The Spring Model")},
    [BULLET_AND_PLANK] = {CAROM_COURSE_MOMENTUM, 9, N_("Bullet and Plank")},
    [SEVERAL_COLLISIONS] = {CAROM_COURSE_MOMENTUM, 10, N_("Several Collisions in Turn")},
    [DETECTING] = {CAROM_COURSE_PROGRAMMING, 1, N_("Inside a Simulation")},
    [SLOPE_FORMULA] = {CAROM_COURSE_PROGRAMMING, 2, N_("The Slope Formula")},
    [MENDING] = {CAROM_COURSE_PROGRAMMING, 3, N_("Mending a Collision Program")},
    [MARKING_CELLS] = {CAROM_COURSE_PROGRAMMING, 4, N_("Searching a Maze")},
    [RECURSIVE_CALLS] = {CAROM_COURSE_PROGRAMMING, 5, N_("Recursion")},
    [STACKS] = {CAROM_COURSE_PROGRAMMING, 6, N_("The Stack")},
    [QUEUES] = {CAROM_COURSE_PROGRAMMING, 7, N_("The Queue")},
    [FLOOD_FILL] = {CAROM_COURSE_PROGRAMMING, 8, N_("Flood Fill")},
    [SHORTEST_PATHS] = {CAROM_COURSE_PROGRAMMING, 9, N_("Shortest Paths")},
};

const CaromLesson carom_lessons[] = {
    {"trading-places", &periods[CONSERVED_QUANTITY], ELASTIC HEAD_ON "速度交换 速度交換"},
    {"coupling-wagons", &periods[CONSERVED_QUANTITY], MOMENTUM INELASTIC HEAD_ON},
    {"everything-stops", &periods[CONSERVED_QUANTITY], MOMENTUM INELASTIC HEAD_ON},

    {"steady-push", &periods[THEOREM], IMPULSE "constant force F-t 恒力 定力"},
    {"equal-and-opposite", &periods[THEOREM], IMPULSE FORCE THIRD_LAW},
    {"who-is-hit-harder", &periods[THEOREM], IMPULSE THIRD_LAW},

    {"egg-and-pillow", &periods[THEOREM_USES], IMPULSE FORCE GRAVITY},
    {"bouncing-ball", &periods[THEOREM_USES], IMPULSE RESTITUTION GRAVITY},
    {"rubber-or-clay", &periods[THEOREM_USES], IMPULSE},

    {"wall-is-outside", &periods[CONSERVATION], MOMENTUM "external force 外力 系统 系統"},
    {"crossroads", &periods[CONSERVATION], MOMENTUM INELASTIC OBLIQUE "vector 矢量 向量"},
    {"centre-of-mass", &periods[CONSERVATION], MOMENTUM "center reference frame 参考系 參考坐標系"},

    {"air-track", &periods[EXPERIMENT], MOMENTUM HEAD_ON "lab report 验证 实验报告 驗證 實驗報告"},

    {"heavy-hits-light", &periods[KINDS_OF_COLLISION], ELASTIC HEAD_ON},
    {"light-hits-heavy", &periods[KINDS_OF_COLLISION], ELASTIC HEAD_ON},
    {"how-bouncy", &periods[KINDS_OF_COLLISION], ELASTIC INELASTIC RESTITUTION},

    {"pushing-apart", &periods[ROCKETS], MOMENTUM RECOIL SPRING},
    {"rocket-in-bursts", &periods[ROCKETS], MOMENTUM RECOIL "stages 多级火箭 多節火箭"},

    {"spring-bumper", &periods[SPRING_MODEL], MOMENTUM SPRING "common velocity 共同速度"},

    {"bullet-in-block", &periods[BULLET_AND_PLANK], MOMENTUM INELASTIC FRICTION},
    {"block-on-plank", &periods[BULLET_AND_PLANK], MOMENTUM FRICTION "板块模型 板塊模型 共同速度"},

    {"bounce-then-stick", &periods[SEVERAL_COLLISIONS], MOMENTUM ELASTIC INELASTIC},
    {"tennis-on-basketball", &periods[SEVERAL_COLLISIONS], ELASTIC GRAVITY "超级球 超級球"},
    {"newtons-cradle", &periods[SEVERAL_COLLISIONS], MOMENTUM ELASTIC},
    {"one-hits-two", &periods[SEVERAL_COLLISIONS], OBLIQUE "simultaneous 同时碰撞 同時碰撞"},
    {"counting-pi", &periods[SEVERAL_COLLISIONS], ELASTIC "pi 圆周率 圓周率"},
    {"gas", &periods[SEVERAL_COLLISIONS],
     "Maxwell kinetic theory 麦克斯韦 分子动理论 馬克士威 氣體動力論"},

    {"processing-sketch", &periods[DETECTING], DETECTION},
    {"through-the-ball", &periods[DETECTING], DETECTION "tunnelling tunneling 穿模 穿隧"},
    {"billiards-break", &periods[DETECTING], DETECTION "pool snooker 桌球"},

    {"right-angle", &periods[SLOPE_FORMULA], ELASTIC OBLIQUE "right angle 直角"},
    {CAROM_FIRST_COLLISION_LESSON, &periods[SLOPE_FORMULA], MOMENTUM OBLIQUE},
    {"energy-from-nowhere", &periods[SLOPE_FORMULA],
     OBLIQUE "conservation of energy 能量守恒 能量守恆"},
    {"dividing-by-zero", &periods[SLOPE_FORMULA], BUG HEAD_ON "NaN division by zero 除以零"},

    {"conserved-but-wrong", &periods[MENDING],
     BUG OBLIQUE "swap code 交换速度 代码 交換速度 程式碼"},
    {"nothing-happens", &periods[MENDING],
     BUG "integer division code 整数除法 代码 整數除法 程式碼"},
    {"too-lively", &periods[MENDING], BUG "normalize unit vector code 归一化 代码 正規化 程式碼"},
    {"clinging-balls", &periods[MENDING], BUG DETECTION "sticky code 粘连 代码 黏住 程式碼"},
    {"slope-to-impulse", &periods[MENDING], BUG "impulse method code 冲量法 代码 衝量法 程式碼"},

    {CAROM_FIRST_MAZE_LESSON, &periods[MARKING_CELLS], DFS BACKTRACKING},
    {"no-marks", &periods[MARKING_CELLS], DFS VISITED BUG "stack overflow 栈溢出 堆疊溢位"},
    {"walled-in", &periods[MARKING_CELLS], DFS VISITED},
    {"price-of-erasing", &periods[MARKING_CELLS],
     DFS BACKTRACKING VISITED "complexity 复杂度 複雜度"},
    {"why-erase", &periods[MARKING_CELLS], DFS BACKTRACKING "all paths 所有路径 恢复现场 所有路徑"},

    {"one-corridor", &periods[RECURSIVE_CALLS], DFS RECURSION},
    {"dead-end", &periods[RECURSIVE_CALLS], DFS RECURSION BACKTRACKING},
    {"missing-return", &periods[RECURSIVE_CALLS], DFS RECURSION BUG "return value 返回值 傳回值"},
    {"gap-in-the-wall", &periods[RECURSIVE_CALLS],
     DFS BUG "index out of bounds 数组越界 下标越界 超出範圍 邊界檢查"},

    {"stack-is-the-path", &periods[STACKS], DFS RECURSION STACK},
    {"recursion-and-stack", &periods[STACKS],
     DFS RECURSION STACK "iterative explicit 非递归 显式栈 非遞迴"},
    {"order-matters", &periods[STACKS], DFS},

    {"ripples", &periods[QUEUES], BFS DFS SHORTEST},
    {"two-exits", &periods[QUEUES], BFS DFS SHORTEST},
    {"swap-the-container", &periods[QUEUES], BFS DFS STACK},
    {"when-to-mark", &periods[QUEUES], BFS VISITED BUG "重复入队 重複加入"},

    {"counting-rooms", &periods[FLOOD_FILL], FLOOD BFS "islands regions 岛屿数量 島嶼"},

    {"round-the-swamp", &periods[SHORTEST_PATHS],
     BFS SHORTEST "weights priority queue 迪杰斯特拉 带权 优先队列 戴克斯特拉 權重 優先佇列"},
    {"sense-of-direction", &periods[SHORTEST_PATHS], BFS SHORTEST HEURISTIC "A* astar A星"},
    {"straight-for-the-goal", &periods[SHORTEST_PATHS],
     SHORTEST HEURISTIC "greedy best-first A* astar A星 贪婪 最佳优先 貪心 最佳優先"},
    {"eight-ways", &periods[SHORTEST_PATHS],
     BFS SHORTEST "diagonal octile 八方向 八连通 对角线 八連通 對角線"},
    {NULL},
};

GBytes *carom_lesson_read(const char *id) {
  if (strchr(id, '/'))
    return NULL;
  g_autofree char *path = g_strdup_printf("/org/carom/Carom/lessons/%s.carom", id);
  /* Naming the resource makes the linker take it from the static library. */
  return g_resource_lookup_data(carom_lessons_get_resource(), path, G_RESOURCE_LOOKUP_FLAGS_NONE,
                                NULL);
}

CaromSceneFile *carom_lesson_load(const char *id) {
  g_autoptr(GBytes) bytes = carom_lesson_read(id);
  g_return_val_if_fail(bytes, NULL);
  g_autoptr(GError) error = NULL;
  CaromSceneFile *file = carom_scene_file_parse(bytes, &error);
  g_assert_no_error(error);
  return file;
}

char *carom_lesson_dup_index(const CaromLesson *lesson, const char *texts) {
  const char *period = lesson->period->title;
  g_autofree char *index =
      g_strjoin(" ", lesson->id, period, _(period), lesson->keywords, texts, NULL);
  return carom_dup_word_index(index);
}
