"""The parts of Moodle's answers that are used, under Moodle's own names. A time of 0 is none."""

from msgspec import Struct


class File(Struct, frozen=True):
    filepath: str
    filename: str
    filesize: int
    timemodified: int
    fileurl: str

    @property
    def path(self) -> str:
        return (self.filepath + self.filename).lstrip("/")


class Uploaded(Struct):
    filename: str
    itemid: int = 0
    error: str = ""


class FileArea(Struct):
    files: list[File] = []


class EditorField(Struct):
    text: str
    format: int | None = None


class Plugin(Struct):
    type: str
    fileareas: list[FileArea] = []
    editorfields: list[EditorField] = []


def files_in(plugins: list[Plugin]) -> tuple[File, ...]:
    areas = (area for plugin in plugins if plugin.type == "file" for area in plugin.fileareas)
    return tuple(file for area in areas for file in area.files)


class GradingMethod(Struct):
    method: str | None = None


class Module(Struct):
    course: int
    modname: str
    instance: int
    advancedgrading: list[GradingMethod] = []


class ModuleAnswer(Struct):
    cm: Module


class Setting(Struct):
    subtype: str
    plugin: str


class Assignment(Struct):
    id: int
    course: int
    name: str
    duedate: int
    grade: int
    """The maximum. It is negative for a scale."""
    teamsubmission: bool
    blindmarking: bool
    markingworkflow: bool
    configs: list[Setting]
    """Those of the plugins that are turned on."""

    def takes_feedback(self, plugin: str) -> bool:
        return Setting("assignfeedback", plugin) in self.configs


class Course(Struct):
    assignments: list[Assignment] = []
    maxbytes: int = 0


class Courses(Struct):
    courses: list[Course]


class Group(Struct):
    id: int


class Groups(Struct):
    groups: list[Group]


class User(Struct):
    id: int
    fullname: str
    email: str = ""
    idnumber: str = ""
    groupid: int = 0
    groupname: str = ""
    recordid: int = -1
    """Their number under anonymous marking."""


class DueDate(Struct):
    duedate: int


class Flags(Struct):
    userid: int
    extensionduedate: int


class Submission(Struct):
    userid: int
    """0 if it is a group's."""
    groupid: int
    attemptnumber: int
    status: str
    timemodified: int
    plugins: list[Plugin] = []


class Grade(Struct):
    userid: int
    attemptnumber: int
    grade: str | None = None


class Records(Struct):
    """Each function that lists an assignment's records fills one of these."""

    userflags: list[Flags] = []
    submissions: list[Submission] = []
    grades: list[Grade] = []


class RecordsAnswer(Struct):
    assignments: list[Records]


class Feedback(Struct):
    grade: Grade | None = None
    plugins: list[Plugin] = []


class EarlierAttempt(Struct):
    attemptnumber: int
    grade: Grade | None = None
    feedbackplugins: list[Plugin] = []


class LastAttempt(Struct):
    gradingstatus: str = ""


class Status(Struct):
    lastattempt: LastAttempt | None = None
    feedback: Feedback | None = None
    previousattempts: list[EarlierAttempt] = []


class GradeItem(Struct):
    cmid: int | None = None
    gradeislocked: bool | None = None
    gradeisoverridden: bool | None = None


class GradeReport(Struct):
    gradeitems: list[GradeItem]


class GradeReports(Struct):
    usergrades: list[GradeReport]
