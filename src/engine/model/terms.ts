/** The titles of the columns in a list of entries. `place` is a page, or the site that it belongs to. */
type Column = 'time' | 'key' | 'owner' | 'place' | 'value' | 'keyAndPage';
type Filter = 'page' | 'ownerKind' | 'keyPattern' | 'findHint';
/** `totals` is given `entries`, `owners` and `size`. So is `examined`, which says the same in prose. */
type Usage = 'totals' | 'examined' | 'byKey' | 'byOwnerKind' | 'largestOwners';
type Wizard = 'describeTrouble' | 'otherAnswer';
/** `names` are those that may be kept, as a phrase. */
type Privacy = 'names' | 'keepNames' | 'namesKept' | 'neverLeaves';
/** What a report tells its reader first: its words, and what it hides without and with names. */
type Preface = 'glossary' | 'masked' | 'named';

/** What each application words in its own way, for a host to show. */
export type Term = Column | Filter | Usage | Wizard | Privacy | Preface;
